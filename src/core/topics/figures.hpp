#pragma once

#include "core/topics/topic.hpp"

// A combatant's figures for a roll, whether a stat block or a character's sheet holds them. A
// combatant with neither adds nothing to its rolls.
namespace rk {

struct Check {
  std::string name;
  int modifier = 0;
  Ability ability = Ability::STR;
};

struct Strike {
  std::string name;
  std::optional<int> to_hit;  // absent for what makes no attack roll
  std::vector<Damage> damage;
  std::optional<Feature> feature;
};

int save_modifier(const Draft& draft, const Combatant& combatant, Ability ability);

int ability_modifier_of(const Draft& draft, const Combatant& combatant, Ability ability);
Check ability_check(const Draft& draft, const Combatant& combatant, Ability ability);

Result<Check> skill_check(const Draft& draft, const Combatant& combatant, const std::string& skill);

// A feature of its stat block, or one of its weapons.
Result<Strike> find_strike(const Draft& draft, const Combatant& combatant, const std::string& name);

}  // namespace rk
