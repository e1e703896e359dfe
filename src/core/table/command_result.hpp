#pragma once

#include <optional>
#include <vector>

#include "core/dice/dice_expression.hpp"
#include "core/rulesets/levelling.hpp"
#include "core/types/ids.hpp"
#include "core/vocabulary/damage.hpp"

namespace rk {

// What an ack carries. Each command fills in only its own part.
struct CommandResult {
  std::optional<std::vector<CombatantId>> combatant_ids;
  std::optional<SeatId> seat_id;
  std::optional<EncounterId> encounter_id;
  std::optional<int> total;
  std::optional<std::vector<Roll>> rolls;
  std::optional<bool> critical;
  std::optional<bool> success;
  std::optional<DamageParts> damage;
  std::optional<LevelSummary> level_up;
  std::optional<std::string> warning;  // it was done, though the rules would have it otherwise
  RK_FIELDS(CommandResult, combatant_ids, seat_id, encounter_id, total, rolls, critical, success,
            damage, level_up, warning)
};

}  // namespace rk
