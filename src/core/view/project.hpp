#pragma once

#include "core/table/history.hpp"
#include "core/table/state.hpp"
#include "core/view/view.hpp"

namespace rk {

struct Rulebook;

// The parts of a view that a command may have changed. Two views of one scope give the same patch
// as two whole views, at a cost that doesn't grow with the encounter.
struct Scope {
  bool everything = false;
  std::vector<CombatantId> combatants;
  bool order = false;
  bool next_up = false;
  bool characters = false;
  bool encounters = false;
  bool difficulty = false;
  bool actions = false;  // in progress
  bool zones = false;    // and saved effects
};

// `edit` leads from either game to the other.
Scope scope_of_change(const State& before, const State& after, const GameEdit& edit);

View project(const Rulebook& rules, const State& state, const History& history, const Actor& viewer,
             const Scope& scope = {.everything = true});

}  // namespace rk
