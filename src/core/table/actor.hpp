#pragma once

#include <optional>

#include "core/types/fields.hpp"
#include "core/types/ids.hpp"

namespace rk {

// A guest holds an invite and no seat yet.
RK_ENUM(Role, dm, player, spectator, guest)

// Whoever sends a command or looks at the table.
struct Actor {
  Role role = Role::spectator;
  std::optional<SeatId> seat_id;  // a player's
  RK_FIELDS(Actor, role, seat_id)

  bool is_dm() const { return role == Role::dm; }
};

// Who may send a command. A command that states no `allowed` is the DM's alone.
enum class Allowed : unsigned char {
  dm,
  dm_or_holder,  // the DM, or the player who holds the command's combatant
  dm_or_player,
  player,
  guest
};

}  // namespace rk
