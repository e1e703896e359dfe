#pragma once

#include <boost/mp11/list.hpp>

#include "core/table/state.hpp"
#include "core/types/bounded.hpp"
#include "core/types/rejection.hpp"

// What every topic header builds on. A topic declares its commands, its stored events and the
// `seen` events that viewers get, lists them, and gives these overloads:
//
//   decide(Draft&, [const Combatant& target,] command)   the rules; a `combatant_id` is the target
//   evolve(Combatant& or Game& or Lobby&, event)         copies outcomes, and holds no rules
//   report(Report&, event)                               what one viewer is told
namespace rk {

class Draft;
class Report;

using Decision = Result<void>;

template <class... Each>
using Types = boost::mp11::mp_list<Each...>;

}  // namespace rk
