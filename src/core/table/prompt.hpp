#pragma once

#include "core/table/effect.hpp"

namespace rk {

// Damage on its way to one combatant.
struct Blow {
  DamageParts parts;
  std::optional<CombatantId> source_id;
  bool critical = false;
  RK_FIELDS(Blow, parts, source_id, critical)
};

// A save against harm, a save to keep concentrating, a save to end an effect, and whether a
// conditional defense holds.
RK_ENUM(PromptKind, save, concentration, effect, defense)

// A question that waits for whoever controls a combatant.
struct Prompt {
  PromptId id;
  PromptKind kind = PromptKind::save;
  std::string label;
  Ability ability = Ability::CON;
  int dc = 10;
  std::optional<Blow> blow;
  bool half_on_success = false;
  std::optional<Effect> effect;    // that a failed save inflicts, or that a successful one ends
  std::optional<int> failed_with;  // set while a legendary resistance could still turn it
  bool dm_only = false;
  bool withheld = false;  // from players, until a turn begins that they can see
  RK_FIELDS(Prompt, id, kind, label, ability, dc, blow, half_on_success, effect, failed_with,
            dm_only, withheld)
};

}  // namespace rk
