#pragma once

#include "core/actions/repertoire.hpp"

// What only the table can see, and someone taps with an action.
namespace rk {

// The action's own, its owner's traits', and everyone's.
std::vector<Name> situations_for(const Rulebook& rules, const Game& game, const Combatant& actor,
                                 const Feature& feature);

// For any use of this spell.
std::vector<Name> situations_for(const Rulebook& rules, const Game& game, const Combatant& actor,
                                 const Spell& spell);

// Whether one of its character's traits has it, for any attack.
bool has_situation(const Rulebook& rules, const Game& game, const Combatant& actor,
                   const std::string& name);

// Whether a rule for some attacks could hold for one of this feature's.
bool could_hold_for(const std::optional<Requirement>& when, const Feature& attack);

// The feature, or those that its routine may choose among.
std::vector<Feature> attacks_in(const Rulebook& rules, const Game& game, const Combatant& actor,
                                const Feature& feature);

}  // namespace rk
