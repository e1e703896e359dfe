#pragma once

#include "core/actions/modifiers.hpp"
#include "core/table/action_in_progress.hpp"
#include "core/topics/topic.hpp"

namespace rk {

// What effects do between an attack or a blow and its target.

struct Attempt;

// A ward may stop the attacker, or an image take the attack. Either makes it a miss.
void guard_against(Draft& draft, const Attempt& attempt, ActionPart& part);

// The damage of a hit, less what a dodge takes off.
DamageParts softened(Draft& draft, const Attempt& attempt, const CombatantId& target_id,
                     DamageParts parts);

// The damage, less what an effect takes off once a turn.
DamageParts reduced(Draft& draft, const CombatantId& id, DamageParts parts,
                    const ActiveModifier& reduction);

// Returns whether it had one, which then ends.
bool spend_death_ward(Draft& draft, const CombatantId& id);

}  // namespace rk
