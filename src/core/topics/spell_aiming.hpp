#pragma once

#include "core/topics/actions.hpp"

namespace rk {

// From a command to a casting. As with any action, it checks everything and spends nothing.

// Whether the command names a spell, or a feature that does nothing but cast one.
bool names_a_spell(const Draft& draft, const Combatant& actor, const UseAction& command);

Result<ActionInProgress> aim_spell(Draft& draft, const Combatant& caster, const UseAction& command);

// Takes the spells and powers that ride on a hit out of the command's `with`.
Result<std::vector<Casting>> choose_smites(Draft& draft, const Combatant& caster,
                                           UseAction& command);

// At this level, or else at the lowest that it can pay for.
Result<Casting> cast_as_offered(Draft& draft, const Combatant& caster, const Name& spell,
                                std::optional<SpellLevel> level);

}  // namespace rk
