#pragma once

#include "core/actions/modifiers.hpp"
#include "core/topics/aftermath.hpp"
#include "core/topics/topic.hpp"

// What holds between an actor and a target as a feature is used. Nothing here rolls or changes.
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
const Few<Name>& tags_of(const Attempt& attempt);
bool is_magical(const Attempt& attempt);

// The target's, against this attack.
int armor_class_against(const Draft& draft, const Attempt& attempt, const CombatantId& target_id);

// Whether a step of a spell can do anything to this target.
bool affects(const Draft& draft, const Attempt& attempt, const CombatantId& target_id);

Circumstances as_target(const Draft& draft, const Attempt& attempt, const Combatant& target);
Circumstances circumstances_of(const Draft& draft, const Attempt& attempt, const ActionPart& part);

// The feature's and its option's, whose conditions hold.
std::vector<const Rider*> riders_of(const Draft& draft, const Attempt& attempt,
                                    const ActionPart& part);

// A roll at someone whom players can't see would tell of them.
std::optional<bool> secrecy_of(const Draft& draft, const Attempt& attempt, const ActionPart& part);

}  // namespace rk
