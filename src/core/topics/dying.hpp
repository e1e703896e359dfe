#pragma once

#include "core/topics/topic.hpp"

namespace rk {

struct DeathSaveTally {
  Int<0, 3> successes;
  Int<0, 3> failures;
  RK_FIELDS(DeathSaveTally, successes, failures)
};

struct RollDeathSave {
  static constexpr auto allowed = Allowed::dm_or_holder;
  CombatantId combatant_id;
  std::optional<D20Face> roll;  // a die rolled at the table
  std::optional<Round> round;   // one save a round may state it
  std::optional<DeathSaveTally> was;
  RK_FIELDS(RollDeathSave, combatant_id, roll, round, was)
};

struct SetDeathSaves {
  CombatantId combatant_id;
  Int<0, 3> successes;
  Int<0, 3> failures;
  std::optional<DeathSaveTally> was;
  RK_FIELDS(SetDeathSaves, combatant_id, successes, failures, was)
};

struct DeathSavesSet {
  CombatantId combatant_id;
  std::optional<DeathSaves> death_saves;
  RK_FIELDS(DeathSavesSet, combatant_id, death_saves)
};

namespace seen {

struct DeathSavesSet {
  CombatantId combatant_id;
  DeathSaves death_saves;
  RK_FIELDS(DeathSavesSet, combatant_id, death_saves)
};

}  // namespace seen

struct DyingTopic {
  using Commands = Types<RollDeathSave, SetDeathSaves>;
  using Events = Types<DeathSavesSet>;
  using Seen = Types<seen::DeathSavesSet>;
};

Decision decide(Draft& draft, const Combatant& target, const RollDeathSave& command);
Decision decide(Draft& draft, const Combatant& target, const SetDeathSaves& command);

void evolve(Combatant& combatant, const DeathSavesSet& event);

void report(Reporter& viewer, const DeathSavesSet& event);

// After any change of hit points: falling to 0 ends concentration and starts the death saves, and
// rising from 0 ends them.
void settle_life(Draft& draft, const CombatantId& id);

// For damage that reached 0 HP or struck there. `beyond_zero` is what was left of it.
void suffer_at_zero(Draft& draft, const Combatant& before, int beyond_zero, bool critical);

// For one who is dying, and a face below 20. Returns whether the save is made.
bool tally_death_save(Draft& draft, const CombatantId& id, int face, int total);

// Outright, whatever its hit points.
void kill(Draft& draft, const CombatantId& id);

// Does nothing to one who isn't dying.
void stabilize(Draft& draft, const CombatantId& id);

}  // namespace rk
