#pragma once

#include "core/limits.hpp"
#include "core/vocabulary/rules_of_play.hpp"

namespace rk::fifth_edition {

inline constexpr RulesOfPlay rules_of_play{
    .initiative_die = 20,
    .ability_score_dice = {.count = 4, .sides = 6, .kept = 3},
    .has_critical_hits = true,
    .has_concentration = true,
    .has_death_saves = true,
    .has_short_rests = true,
    .has_stat_block_defenses = true,
    .has_condition_rules = true,
    .has_deadly_exhaustion = true,
    .has_spells = true,
    .hp_healed_by_a_night = limits::hit_points,
    .exhaustion_eased_by_a_night = 1};

}  // namespace rk::fifth_edition
