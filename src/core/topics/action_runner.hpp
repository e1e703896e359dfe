#pragma once

#include "core/topics/resolution.hpp"

namespace rk {

// Absent once the actor, or its feature, has left the game.
std::optional<Attempt> attempt_for(const Draft& draft, const ActionInProgress& action,
                                   const ActionPart& part);

// Rolls and applies its parts in order, as far as it can go before someone must answer.
Decision run_action(Draft& draft, ActionInProgress& action);

// Stores it, or lets it go if nothing more can come of it.
void keep_action(Draft& draft, const ActionInProgress& action);

// It casts a spell that takes concentration, and that spell has taken hold.
bool is_starting_to_concentrate(const Draft& draft, const ActionInProgress& action);

}  // namespace rk
