#pragma once

#include "core/topics/aftermath.hpp"
#include "core/topics/attempt.hpp"
#include "core/topics/topic.hpp"

// The one way in which a weapon, a feature or a trigger meets a target.
namespace rk {

// Rolls to hit and for damage, and changes nothing but effects that were good for one roll, which
// it returns. Those in one area share a roll of damage, which `shared` holds.
std::vector<SpentEffect> roll_part(Draft& draft, const Attempt& attempt, ActionPart& part,
                                   std::optional<DamageParts>& shared);

// For a miss that has become a hit.
void roll_damage_of(Draft& draft, const Attempt& attempt, ActionPart& part);

Decision apply_part(Draft& draft, const Attempt& attempt, ActionPart& part);

// Both steps for each target, where nothing can come between them.
Decision resolve_at_once(Draft& draft, const Attempt& attempt,
                         const std::vector<CombatantId>& target_ids, bool doubles_dice = false);

}  // namespace rk
