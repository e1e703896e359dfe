#pragma once

#include "core/topics/actions.hpp"

namespace rk {

// From a command to a casting. As with any action, it checks everything and spends nothing.

// Whether the command names a spell, or a feature that does nothing but cast one.
bool names_a_spell(const Draft& draft, const Combatant& actor, const UseAction& command);

Result<ActionInProgress> aim_spell(Draft& draft, const Combatant& caster, const UseAction& command);

// Takes a spell that rides on a hit out of the command's `with`, if one is there.
Result<std::optional<Casting>> choose_smite(Draft& draft, const Combatant& caster,
                                            UseAction& command);

}  // namespace rk
