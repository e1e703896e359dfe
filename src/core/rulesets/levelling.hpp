#pragma once

#include "core/rulesets/characters.hpp"
#include "core/vocabulary/choice.hpp"

namespace rk {

RK_ENUM(Advancement, xp, milestone)

// One figure that a level changed: "Attack bonus", "+1", "+2".
struct LevelChange {
  std::string label;
  std::string before;
  std::string after;
  RK_FIELDS(LevelChange, label, before, after)
};

struct LevelSummary {
  int old_level = 1;
  int new_level = 2;
  int hp_gained = 1;
  int new_hp_total = 1;
  std::optional<int> hit_die_face;  // where a die was rolled
  std::vector<LevelChange> changes;
  std::optional<std::vector<std::string>> new_traits;
  RK_FIELDS(LevelSummary, old_level, new_level, hp_gained, new_hp_total, hit_die_face, changes,
            new_traits)
};

struct NextLevel {
  Character character;
  LevelSummary summary;
  std::vector<Choice> choices;  // what this level adds, with the answers given
};

// Says why not: the top level, or the XP still needed. A milestone needs no XP.
Result<void> check_level_up(const Rulebook& rules, const Character& character,
                            Advancement advancement);
Result<void> check_level_up(const Character& character, const Sheet& sheet,
                            Advancement advancement);

// Validates, rolls hit points, looks up the tables, and builds a new character and a summary.
Result<NextLevel> level_up(const Rulebook& rules, const Character& character,
                           Advancement advancement, Dice& dice, const LevelChoices& choices = {});

}  // namespace rk
