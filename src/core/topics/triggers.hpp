#pragma once

#include "core/topics/topic.hpp"

namespace rk {

// Something that has just happened to a combatant.
struct Occasion {
  Moment moment = Moment::turn_start;
  CombatantId subject_id;
  std::optional<CombatantId> attacker_id;
  const DamageParts* damage = nullptr;
  const Zone* zone = nullptr;      // that it enters, or its own that has ended
  const Effect* effect = nullptr;  // that has ended
};

bool has_triggers(const Draft& draft, const Occasion& occasion);

// Runs what its effects, its traits and the zones do then. Those that set each other off stop at
// `limits::trigger_depth`.
void fire_triggers(Draft& draft, const Occasion& occasion);

// Whether a trait will get it up as its turn starts.
bool will_rise(const Draft& draft, const Combatant& fallen);

}  // namespace rk
