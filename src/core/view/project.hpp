#pragma once

#include "core/table/history.hpp"
#include "core/table/state.hpp"
#include "core/view/view.hpp"

namespace rk {

// The parts of a view that a command may have changed. Two views of one scope give the same patch
// as two whole views, at a cost that doesn't grow with the encounter.
struct Scope {
  bool everything = false;
  std::vector<CombatantId> combatants;
  bool order = false;
  bool next_up = false;
  bool stat_blocks = false;
};

// `edit` leads from either game to the other.
Scope scope_of_change(const State& before, const State& after, const GameEdit& edit);

View project(const State& state, const History& history, const Actor& viewer,
             const Scope& scope = {.everything = true});

// Absent when the combatant doesn't exist, or is hidden from this viewer.
std::optional<CombatantView> project(const State& state, const CombatantId& id,
                                     const Actor& viewer);

const std::optional<TurnMarker>& marker_for(const Actor& viewer, const Turn& turn);

}  // namespace rk
