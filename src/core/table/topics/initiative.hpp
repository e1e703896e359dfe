#pragma once

#include "core/table/topic.hpp"

namespace rk {

using Initiative = Int<-limits::initiative, limits::initiative>;

struct SetInitiative {
  static constexpr auto allowed = Allowed::dm_or_holder;
  CombatantId combatant_id;
  Nullable<Initiative> value;
  RK_FIELDS(SetInitiative, combatant_id, value)
};

struct RollInitiative {
  static constexpr auto allowed = Allowed::dm_or_holder;
  CombatantId combatant_id;
  RK_FIELDS(RollInitiative, combatant_id)
};

// Rolls for everyone who has a modifier and no initiative yet.
struct RollAllInitiative {
  RK_NO_FIELDS(RollAllInitiative)
};

struct InitiativeSet {
  CombatantId combatant_id;
  std::optional<int> value;
  std::optional<int> face;  // when the server rolled it
  RK_FIELDS(InitiativeSet, combatant_id, value, face)
};

namespace seen {

struct InitiativeSet {
  CombatantId combatant_id;
  std::optional<int> value;
  RK_FIELDS(InitiativeSet, combatant_id, value)
};

}  // namespace seen

struct InitiativeTopic {
  using Commands = Types<SetInitiative, RollInitiative, RollAllInitiative>;
  using Events = Types<InitiativeSet>;
  using Seen = Types<seen::InitiativeSet>;
};

Decision decide(Draft& table, const Combatant& target, const SetInitiative& command);
Decision decide(Draft& table, const Combatant& target, const RollInitiative& command);
Decision decide(Draft& table, const RollAllInitiative& command);

void evolve(Combatant& combatant, const InitiativeSet& event);

void report(Report& viewer, const InitiativeSet& event);

// Absent for a combatant whose initiative can only be typed in.
std::optional<int> initiative_modifier(const Game& game, const Combatant& combatant);

}  // namespace rk
