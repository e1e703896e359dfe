#pragma once

#include <vector>

#include "core/types/fields.hpp"
#include "core/types/ids.hpp"

namespace rk::message {

// Who is connected. For the DM.
struct Presence {
  static constexpr std::string_view tag = "presence";
  int dms = 0;
  int spectators = 0;
  std::vector<SeatId> seat_ids;
  RK_FIELDS(Presence, dms, spectators, seat_ids)

  bool is_empty() const { return dms == 0 && spectators == 0 && seat_ids.empty(); }
};

}  // namespace rk::message
