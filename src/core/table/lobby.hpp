#pragma once

#include <map>
#include <string>

#include "core/table/actor.hpp"

namespace rk {

RK_ENUM(Link, dm, spectator, invite)

struct Seat {
  std::string name;
  std::optional<CombatantId> asks_for;  // a party member that another seat holds
  RK_FIELDS(Seat, name, asks_for)
};

// Who is at the table. Undo never covers it, or it would revive a revoked link.
struct Lobby {
  std::string name;
  std::map<SeatId, Seat> seats;
  std::map<CombatantId, SeatId> holders;  // outlives a removal, which may be undone
  std::map<Link, int> link_generations;
  bool is_locked = false;  // the invite takes no more seats
  RK_FIELDS(Lobby, name, seats, holders, link_generations, is_locked)

  std::optional<SeatId> holder_of(const CombatantId& id) const {
    const auto found = holders.find(id);
    return found == holders.end() ? std::nullopt : std::optional(found->second);
  }

  bool is_held_by(const Actor& actor, const CombatantId& id) const {
    return actor.seat_id && holder_of(id) == actor.seat_id;
  }

  // Only tokens of a link's current generation work.
  int generation_of(Link link) const {
    const auto found = link_generations.find(link);
    return found == link_generations.end() ? 0 : found->second;
  }
};

}  // namespace rk
