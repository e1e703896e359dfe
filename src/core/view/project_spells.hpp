#pragma once

#include "core/rulesets/rulebook.hpp"
#include "core/table/state.hpp"
#include "core/view/view.hpp"

namespace rk {

// With the figures worked out for each caster, so that no screen needs a spell's data to cast it.
void show_spells(View& view, const Rulebook& rules, const State& state, const Actor& viewer);

}  // namespace rk
