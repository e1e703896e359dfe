#pragma once

#include "core/rulesets/rulebook.hpp"
#include "core/table/state.hpp"
#include "core/view/view.hpp"

namespace rk {

// Under which the view holds its actions and spells. Absent where it holds none.
std::optional<std::string> repertoire_key(const State& state, const Combatant& combatant,
                                          const Actor& viewer);

void show_repertoires(View& view, const Rulebook& rules, const State& state, const Actor& viewer);
void show_actions_in_progress(View& view, const State& state, const Actor& viewer);

// These are for the DM.
void show_offers(View& view, const Rulebook& rules, const Game& game);
void show_zones_and_saved_effects(View& view, const Rulebook& rules, const Game& game);

}  // namespace rk
