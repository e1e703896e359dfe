#pragma once

#include "core/topics/aftermath.hpp"
#include "core/topics/topic.hpp"

// The one way in which a weapon, a feature or a trigger meets a target.
namespace rk {

// One use of one feature.
struct Attempt {
  CombatantId actor_id;
  Feature feature;
  std::optional<Name> option;
  std::vector<Name> situations;
  std::optional<RollMode> mode;
  std::optional<DamageParts> typed_damage;
  bool is_triggered = false;  // nobody chose it, so its dice are the DM's
  std::optional<SpellAtWork> spell;

  bool is_for(const ActionPart& part) const {
    return actor_id == part.actor_id && feature.name == part.feature &&
           (!spell || spell->index == part.step);
  }
};

Attempt attempt_at(const CombatantId& caster_id, SpellAtWork spell);

bool is_melee(const Attempt& attempt);

// The target's, against this attack.
int armor_class_against(const Draft& draft, const Attempt& attempt, const CombatantId& target_id);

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

// Whether a step of a spell can do anything to this target.
bool affects(const Draft& draft, const Attempt& attempt, const CombatantId& target_id);

}  // namespace rk
