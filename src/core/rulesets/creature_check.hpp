#pragma once

#include "core/types/rejection.hpp"
#include "core/vocabulary/creature.hpp"

namespace rk {

// For a creature from outside: every figure and text is within the limits, so that no rule can
// overflow on it and a combatant made of it can be stored. A rejection names the field.
Result<void> check_creature(const Creature& creature);

// Fills in the initiative, if it isn't stated, and the ability modifiers.
Creature with_derived_figures(Creature creature);

}  // namespace rk
