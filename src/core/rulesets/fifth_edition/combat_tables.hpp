#pragma once

#include <map>

#include "core/vocabulary/creature.hpp"

namespace rk {

struct EditionRules {
  std::map<Condition, Few<Modifier>> conditions;  // beyond those of both editions
  std::vector<Few<Modifier>> exhaustion;          // all that holds at each level, from 1
  Infliction surprise;
  std::optional<int> highest_concentration_dc;
  RK_FIELDS(EditionRules, conditions, exhaustion, surprise, highest_concentration_dc)
};

// Something about positions, which one tap tells the table.
struct Situation {
  Name name;
  Few<Modifier> modifiers;  // on the one who acts
  Few<Modifier> target_modifiers;
  std::optional<bool> only_at_range;
  RK_FIELDS(Situation, name, modifiers, target_modifiers, only_at_range)
};

struct CombatTables {
  std::string credit;
  std::map<Condition, Few<Modifier>> conditions;
  std::map<Edition, EditionRules> editions;
  std::vector<Situation> situations;
  std::vector<Feature> actions;     // that anyone can take
  std::vector<Infliction> effects;  // that the DM can put on anyone
  RK_FIELDS(CombatTables, credit, conditions, editions, situations, actions, effects)
};

}  // namespace rk
