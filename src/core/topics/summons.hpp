#pragma once

#include "core/actions/spell_figures.hpp"
#include "core/topics/actions.hpp"

namespace rk {

// The creatures that a spell brings, or turns its target into.

// Fills in the casting's creature and count.
Decision choose_creatures(Draft& draft, const CastSpell& spell, const UseAction& command,
                          Casting& casting);

// They fight on the caster's side, and its seat holds them.
void summon(Draft& draft, const CombatantId& caster_id, const CreatureChoice& choice,
            const Casting& casting);

}  // namespace rk
