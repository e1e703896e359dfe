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
struct Event;
struct Rulebook;

using Decision = Result<void>;

// What a rule returns that can't refuse. Unlike a Decision, it may be ignored.
struct Accepted {
  operator Decision() const { return {}; }
};
using CombatantIds = List<CombatantId, limits::combatants>;

// A guard says what its sender saw. Without one, the command goes ahead.
template <class Seen, class Now>
Decision check_unchanged(const std::optional<Seen>& seen, const Now& now, std::string_view what) {
  if (!seen || *seen == now) return {};
  return reject(Code::conflict, "{} changed meanwhile. Look again", what);
}

using Round = Int<0, limits::rounds>;

template <class... Each>
using Types = boost::mp11::mp_list<Each...>;

}  // namespace rk
