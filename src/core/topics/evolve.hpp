#pragma once

#include "core/table/state.hpp"

namespace rk {

struct Event;

// Copies the event's outcomes into the state. It holds no rules and cannot fail.
void evolve(State& state, const Event& event);

// Whether the event changes the game, and not the lobby or nothing.
bool is_undoable(const Event& event);

// The combatant that the event is about, if it is about one.
const CombatantId* subject_of(const Event& event);

}  // namespace rk
