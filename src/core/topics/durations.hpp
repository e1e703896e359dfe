#pragma once

#include "core/topics/topic.hpp"

// How effects run out as turns pass. It happens in two steps, so that its timing never betrays a
// hidden combatant: first for the DM and the rules, then for players as a visible turn begins.
namespace rk {

// Counts down the effects that wait for this edge, and marks those that are over as lapsed.
void pass_edge(Draft& draft, const Until& edge);

void ask_for_saves_to_end(Draft& draft, const CombatantId& id);

// Lets players see what has lapsed, been counted down or been asked.
void release_held_back(Draft& draft);

// Effects that counted the turns of a removed combatant count its successor's instead.
void hand_on_durations(Draft& draft, const Combatant& removed);

}  // namespace rk
