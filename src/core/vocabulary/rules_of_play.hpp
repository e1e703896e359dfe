#pragma once

#include "core/dice/dice_expression.hpp"

namespace rk {

// A rule set's answers to what the topics ask. No topic names a rule set.
struct RulesOfPlay {
  int initiative_die = 20;
  DiceTerm ability_score_dice;
  bool has_critical_hits = false;
  bool has_concentration = false;
  bool has_death_saves = false;
  bool has_short_rests = false;  // and hit dice to spend
  bool has_stat_block_defenses = false;
  bool has_condition_rules = false;
  bool has_deadly_exhaustion = false;
  bool has_spells = false;  // that the table resolves
  int hp_healed_by_a_night = 0;
  int exhaustion_eased_by_a_night = 0;
};

}  // namespace rk
