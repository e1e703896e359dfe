#pragma once

#include "core/table/game.hpp"
#include "core/table/lobby.hpp"

namespace rk {

// Everything that rules decide on. Copies are cheap.
struct State {
  Game game;
  Shared<Lobby> lobby;
  RK_FIELDS(State, game, lobby)
};

}  // namespace rk
