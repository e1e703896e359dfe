#pragma once

#include "core/dice/dice_expression.hpp"
#include "core/topics/topic.hpp"

namespace rk {

struct Test {
  D20Test kind = D20Test::check;
  std::optional<Ability> ability;
  int modifier = 0;
  std::optional<RollMode> mode;  // stated, in place of the computed one
  std::optional<D20Face> typed;
  std::optional<CombatantId> other_id;  // the target of an attack, or what forces a save
  std::optional<bool> melee;
  bool is_magical = false;
  std::vector<Name> situations;
  const Feature* feature = nullptr;  // whose own modifiers count too
  int sides = 20;
  bool spends_effects = true;
  std::string skill;                // of a check, by name
  std::vector<Condition> at_stake;  // what a save would avoid or end
  bool has_advantage = false;       // by the terms of what forces the save
  std::span<const Name> tags;       // of an attack
};

struct TestResult {
  Roll roll;
  int face = 1;
  RollMode mode = RollMode::normal;
  std::vector<Influence> influences;
  bool fails = false;
  bool is_critical_if_it_hits = false;
  int critical_from = 20;
  std::vector<SpentEffect> spent;
};

// Every attack roll, save and check gathers its modifiers here, and ends those good for one roll.
TestResult roll_test(Draft& draft, const CombatantId& id, const Test& test);

// "17 = 11 + 4 + 2 Bless; advantage: target is prone"
std::string explained(const Roll& roll, const std::vector<Influence>& influences);

}  // namespace rk
