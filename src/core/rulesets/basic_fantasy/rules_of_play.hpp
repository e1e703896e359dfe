#pragma once

#include "core/vocabulary/rules_of_play.hpp"

namespace rk::basic_fantasy {

inline constexpr RulesOfPlay rules_of_play{
    .initiative_die = 6,
    .ability_score_dice = {.count = 3, .sides = 6, .kept = 3},
    .hp_healed_by_a_night = 1};

}  // namespace rk::basic_fantasy
