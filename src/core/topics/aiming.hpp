#pragma once

#include <functional>

#include "core/topics/actions.hpp"

namespace rk {

// Checks all that the command names, and lays out its parts. It rolls and spends nothing.
Result<ActionInProgress> aim_action(Draft& draft, const Combatant& actor, const Feature& feature,
                                    const UseAction& command);

Result<Feature> action_named(const Draft& draft, const Combatant& actor, const std::string& name);

// The last target stands for the rest.
Decision aim_parts(Draft& draft, const ActionInProgress& action,
                   const std::vector<ActionPart*>& parts, const CombatantIds& target_ids,
                   const std::vector<D20Face>& rolls);

// Those that the command names, or else those last given in this turn.
Result<std::vector<Name>> situations_in(const Combatant& actor, const UseAction& command,
                                        const std::string& action,
                                        const std::function<std::vector<Name>()>& list_known);

// "it must be one of: …", for a rejection.
std::string listed(const std::vector<Name>& names);

}  // namespace rk
