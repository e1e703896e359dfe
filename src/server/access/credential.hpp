#pragma once

#include <optional>

#include "core/table/lobby.hpp"
#include "core/types/rejection.hpp"

namespace rk {

// What a genuine token says. Only the table knows whether it has since been revoked.
struct Credential {
  Actor actor;
  std::optional<int> generation;  // of its link; absent for a seat, and for the host

  static Credential of_host() { return {.actor = {Role::dm}}; }

  bool is_current(const Lobby& lobby) const {
    if (actor.seat_id) return lobby.seats.contains(*actor.seat_id);
    const auto link = actor.is_dm()               ? Link::dm
                      : actor.role == Role::guest ? Link::invite
                                                  : Link::spectator;
    return !generation || *generation == lobby.generation_of(link);
  }
};

// A bad token, a revoked one and an unknown table all look like this.
inline Rejection bad_token() {
  return {Code::unauthorized, "This link doesn't work, or no longer does. Ask for a new one"};
}

}  // namespace rk
