#pragma once

#include <map>

#include "core/table/effect.hpp"

namespace rk {

// An aura or a lasting area. With no map, it is the set of those inside it.
struct Zone {
  ZoneId id;
  std::string name;
  std::optional<CombatantId> owner_id;
  std::optional<std::string> feature;  // of its owner, for an aura
  Few<Modifier> modifiers;
  Few<Trigger> triggers;
  std::vector<CombatantId> members;
  std::optional<Cast> cast;  // of its owner
  std::map<CombatantId, TurnStamp> last_reached;
  RK_FIELDS(Zone, id, name, owner_id, feature, modifiers, triggers, members, cast, last_reached)
};

}  // namespace rk
