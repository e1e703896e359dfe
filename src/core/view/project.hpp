#pragma once

#include "core/table/history.hpp"
#include "core/table/state.hpp"
#include "core/view/scope.hpp"
#include "core/view/view.hpp"

namespace rk {

struct Rulebook;

View project(const Rulebook& rules, const State& state, const History& history, const Actor& viewer,
             const Scope& scope = {.everything = true});

// The same in two steps, into a blank view.
void show_state(View& view, const Rulebook& rules, const State& state, const Actor& viewer,
                const Scope& scope);
void show_history(View& dms, const History& history);

}  // namespace rk
