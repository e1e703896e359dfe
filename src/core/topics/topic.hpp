#pragma once

#include <boost/mp11/list.hpp>

#include "core/table/state.hpp"
#include "core/types/bounded.hpp"
#include "core/types/rejection.hpp"

// What every topic header builds on. A topic declares its commands, its stored events and the
// `seen` events that viewers get, lists them, and gives these overloads:
//
//   decide(Draft&, [what it needs,] command)          the rules
//   evolve(the part of the state it changes, event)   copies outcomes, and holds no rules
//   report(Reporter&, event)                          what one viewer is told
//
// A command with a `combatant_id` needs that Combatant. Another may need the undo History or the
// table's library, a Bestiary. The part is a Combatant, a CharacterRecord, the Game or the Lobby.
// An event that changes nothing, such as a roll, says `only_tells` and has no `evolve`.
namespace rk {

class Bestiary;
class Draft;
class Reporter;
struct Rulebook;

using Decision = Result<void>;

// What a rule returns that can't refuse. Unlike a Decision, it may be ignored.
struct Accepted {
  operator Decision() const { return {}; }
};
using CombatantIds = List<CombatantId, limits::combatants>;

template <class... Each>
using Types = boost::mp11::mp_list<Each...>;

}  // namespace rk
