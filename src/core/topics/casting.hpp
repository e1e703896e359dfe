#pragma once

#include "core/topics/resolution.hpp"

namespace rk {

// What a spell does as a whole. What it does to each target is in resolution.hpp.

bool starts_concentration(const Draft& draft, const Casting& casting);

// Says that it is cast, and shows the DM what the table won't apply.
void announce_casting(Draft& draft, const CombatantId& caster_id, const Casting& casting);

// Absent once the DM has deleted the spell.
std::optional<Attempt> attempt_of(const Draft& draft, const CombatantId& caster_id,
                                  const Casting& casting, std::optional<StepIndex> step);

// Once nobody can refuse or counter it: its concentration, its zone, its summons and its boons.
void take_hold(Draft& draft, ActionInProgress& action);

// Pays for it and resolves it at once. It is as critical as the hit was.
Decision cast_on_hit(Draft& draft, const CombatantId& caster_id, Casting casting,
                     const LandedHit& hit, std::optional<DamageParts> typed = std::nullopt);

}  // namespace rk
