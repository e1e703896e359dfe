#pragma once

#include <boost/mp11/list.hpp>

#include "core/table/state.hpp"
#include "core/types/bounded.hpp"
#include "core/types/rejection.hpp"

// What every topic header builds on. A topic declares its commands, its stored events and the
// `seen` events that viewers get, lists them, and gives these overloads:
//
//   decide(Draft&, [const Combatant& target,] command)   the rules; a `combatant_id` is the target
//   evolve(the part of the state it changes, event)      copies outcomes, and holds no rules
//   report(Report&, event)                               what one viewer is told
//
// That part is a Combatant, a CharacterRecord, the Game or the Lobby. An event that only tells of
// something, such as a roll, has no `evolve`.
namespace rk {

class Bestiary;
class Draft;
class Report;
struct Rulebook;

using Decision = Result<void>;
using CombatantIds = List<CombatantId, limits::combatants>;

template <class... Each>
using Types = boost::mp11::mp_list<Each...>;

}  // namespace rk
