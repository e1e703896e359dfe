#pragma once

#include "core/topics/topic.hpp"

namespace rk {

struct ToggleConcentration {
  static constexpr auto allowed = Allowed::dm_or_holder;
  CombatantId combatant_id;
  std::optional<bool> active;  // absent flips it
  RK_FIELDS(ToggleConcentration, combatant_id, active)
};

struct ConcentrationSet {
  CombatantId combatant_id;
  bool active = false;
  RK_FIELDS(ConcentrationSet, combatant_id, active)
};

namespace seen {

struct ConcentrationSet {
  CombatantId combatant_id;
  bool active = false;
  RK_FIELDS(ConcentrationSet, combatant_id, active)
};

}  // namespace seen

struct ConcentrationTopic {
  using Commands = Types<ToggleConcentration>;
  using Events = Types<ConcentrationSet>;
  using Seen = Types<seen::ConcentrationSet>;
};

Accepted decide(Draft& draft, const Combatant& target, const ToggleConcentration& command);

void evolve(Combatant& combatant, const ConcentrationSet& event);

void report(Reporter& viewer, const ConcentrationSet& event);

// Starts it, in place of any other spell.
void concentrate(Draft& draft, const CombatantId& caster, bool is_secret);

// Concentration ends with its last effect, or with the last save that could have inflicted one.
void end_idle_concentration(Draft& draft, const std::optional<CombatantId>& caster);
void end_idle_concentration(Draft& draft, const Prompt& closed);

// Also ends the effects that were tied to it, and withdraws its saves.
void end_concentration(Draft& draft, const CombatantId& id);

int concentration_dc_at(const Draft& draft, int damage);
void test_concentration(Draft& draft, const CombatantId& id, int damage);

}  // namespace rk
