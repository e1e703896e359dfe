#pragma once

#include <ranges>

#include "core/table/game.hpp"
#include "core/table/lobby.hpp"

namespace rk {

// Everything that rules decide on. Copies are cheap.
struct State {
  Game game;
  Shared<Lobby> lobby;
  RK_FIELDS(State, game, lobby)

  // A hidden combatant's own player keeps playing it.
  bool shows(const Combatant& combatant, const Actor& viewer) const {
    return !combatant.hidden || viewer.is_dm() || lobby->is_held_by(viewer, combatant.id);
  }

  // Whose turn it is, as far as the viewer knows.
  std::optional<TurnMarker> marker_for(const Actor& viewer, const Turn& turn) const {
    if (viewer.is_dm()) return turn.actual;
    for (const auto& marker : turn.unseen | std::views::reverse) {
      if (lobby->is_held_by(viewer, marker.active_id)) return marker;
    }
    return turn.shown;
  }
  std::optional<TurnMarker> marker_for(const Actor& viewer) const {
    return marker_for(viewer, game.turn);
  }
};

}  // namespace rk
