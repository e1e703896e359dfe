#include "core/table/draft.hpp"

#include "core/table/evolve.hpp"

namespace rk {

Result<const Combatant*> Draft::find_combatant(const CombatantId& id) const {
  const auto* found = game().combatants.find(id);
  if (found && (actor_.is_dm() || !found->hidden)) return found;
  return reject(Code::not_found, "That combatant isn't in the encounter");
}

Decision Draft::emit(Event event) {
  evolve(outcome_.state, event);
  outcome_.events.push_back(std::move(event));
  return {};
}

}  // namespace rk
