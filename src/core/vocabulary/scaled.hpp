#pragma once

#include "core/vocabulary/effect_rules.hpp"

namespace rk {

struct Threshold {
  Int<1, limits::level> from;
  DiceText dice;
  RK_FIELDS(Threshold, from, dice)
};

// Dice, or a plain number, that may grow with the slot or with its user.
struct Scaled {
  std::optional<DiceText> dice;
  std::optional<DamageType> type;
  std::optional<DiceText> per_slot;  // for each level above the spell's own
  std::optional<bool> every_other_slot;
  Few<Threshold> by_level;  // of its user, rising: each replaces `dice`
  Few<Threshold> by_slot;
  std::optional<bool> adds_modifier;
  std::optional<Int<1, limits::creature_uses>> per_level;  // of its user
  std::optional<bool> adds_proficiency;
  std::optional<Int<0, limits::creature_uses>> at_least;  // where it comes to a plain number
  RK_FIELDS(Scaled, dice, type, per_slot, every_other_slot, by_level, by_slot, adds_modifier,
            per_level, adds_proficiency, at_least)
};

// What an amount grows with.
struct Scale {
  int level = 1;
  int modifier = 0;
  int proficiency = 0;
  int slot = 0;
  int slots_above = 0;  // the spell's own level
};

// Absent where it comes to nothing.
std::optional<DiceText> dice_at(const Scaled& amount, const Scale& scale);

// A die counts as its average.
int number_at(const Scaled& amount, const Scale& scale);
int average_of(std::string_view dice);

}  // namespace rk
