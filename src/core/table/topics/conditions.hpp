#pragma once

#include "core/table/topic.hpp"

namespace rk {

struct ToggleCondition {
  static constexpr auto allowed = Allowed::dm_or_holder;
  CombatantId combatant_id;
  Condition condition = Condition::blinded;
  std::optional<bool> active;  // absent flips it
  RK_FIELDS(ToggleCondition, combatant_id, condition, active)
};

struct ToggleConcentration {
  static constexpr auto allowed = Allowed::dm_or_holder;
  CombatantId combatant_id;
  std::optional<bool> active;  // absent flips it
  RK_FIELDS(ToggleConcentration, combatant_id, active)
};

struct ConditionAdded {
  CombatantId combatant_id;
  Condition condition = Condition::blinded;
  RK_FIELDS(ConditionAdded, combatant_id, condition)
};

struct ConditionRemoved {
  CombatantId combatant_id;
  Condition condition = Condition::blinded;
  RK_FIELDS(ConditionRemoved, combatant_id, condition)
};

struct ConcentrationSet {
  CombatantId combatant_id;
  bool active = false;
  RK_FIELDS(ConcentrationSet, combatant_id, active)
};

namespace seen {

struct ConditionAdded {
  CombatantId combatant_id;
  Condition condition = Condition::blinded;
  RK_FIELDS(ConditionAdded, combatant_id, condition)
};

struct ConditionRemoved {
  CombatantId combatant_id;
  Condition condition = Condition::blinded;
  RK_FIELDS(ConditionRemoved, combatant_id, condition)
};

struct ConcentrationSet {
  CombatantId combatant_id;
  bool active = false;
  RK_FIELDS(ConcentrationSet, combatant_id, active)
};

}  // namespace seen

struct ConditionsTopic {
  using Commands = Types<ToggleCondition, ToggleConcentration>;
  using Events = Types<ConditionAdded, ConditionRemoved, ConcentrationSet>;
  using Seen = Types<seen::ConditionAdded, seen::ConditionRemoved, seen::ConcentrationSet>;
};

Decision decide(Draft& table, const Combatant& target, const ToggleCondition& command);
Decision decide(Draft& table, const Combatant& target, const ToggleConcentration& command);

void evolve(Combatant& combatant, const ConditionAdded& event);
void evolve(Combatant& combatant, const ConditionRemoved& event);
void evolve(Combatant& combatant, const ConcentrationSet& event);

void report(Report& viewer, const ConditionAdded& event);
void report(Report& viewer, const ConditionRemoved& event);
void report(Report& viewer, const ConcentrationSet& event);

}  // namespace rk
