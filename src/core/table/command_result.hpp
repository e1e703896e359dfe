#pragma once

#include <optional>
#include <vector>

#include "core/types/fields.hpp"
#include "core/types/ids.hpp"

namespace rk {

// What an ack carries. Each command fills in only its own part.
struct CommandResult {
  std::optional<std::vector<CombatantId>> combatant_ids;
  std::optional<SeatId> seat_id;
  RK_FIELDS(CommandResult, combatant_ids, seat_id)
};

}  // namespace rk
