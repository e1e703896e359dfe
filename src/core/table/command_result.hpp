#pragma once

#include <optional>
#include <vector>

#include "core/dice/dice_expression.hpp"
#include "core/rulesets/levelling.hpp"
#include "core/table/action_in_progress.hpp"
#include "core/types/ids.hpp"
#include "core/vocabulary/damage.hpp"

namespace rk {

struct TargetOutcome {
  CombatantId target_id;
  PartOutcome outcome = PartOutcome::waiting;
  std::optional<int> total;
  std::optional<RollMode> mode;
  RK_FIELDS(TargetOutcome, target_id, outcome, total, mode)
};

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
  std::optional<ActionId> action_id;
  std::optional<std::vector<TargetOutcome>> outcomes;
  std::optional<ZoneId> zone_id;
  RK_FIELDS(CommandResult, combatant_ids, seat_id, encounter_id, total, rolls, critical, success,
            damage, level_up, warning, action_id, outcomes, zone_id)
};

}  // namespace rk
