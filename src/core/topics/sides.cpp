#include "core/topics/sides.hpp"

#include "core/actions/modifiers.hpp"
#include "core/topics/aftermath.hpp"
#include "core/topics/draft.hpp"
#include "core/topics/report.hpp"

namespace rk {

Decision decide(Draft& draft, const Combatant& target, const SetSide& command) {
  if (target.lair_of) return reject(Code::conflict, "A lair takes no side");
  if (command.side == target.side) return {};
  draft.emit(SideSet{target.id, command.side});
  settle_life(draft, target.id);
  return {};
}

Decision decide(Draft& draft, const Surprise& command) {
  const auto ids = draft.find_combatants(command.combatant_ids);
  if (!ids) return ids.error();
  for (const auto& id : *ids) {
    const auto effect =
        effect_from(draft, edition_of(draft.rules(), draft.game()).surprise, {id}, id);
    if (auto put = put_effect(draft, id, effect); !put) return put;
  }
  return {};
}

void evolve(Combatant& combatant, const SideSet& event) { combatant.side = event.side; }

void report(Reporter& viewer, const SideSet& event) {
  const auto name = viewer.name_of(event.combatant_id);
  const auto* side = event.side == Side::party ? "in the party"
                     : event.side == Side::foe ? "a foe"
                                               : "an ally";
  if (name) viewer.tell(seen::SideSet{event.combatant_id, event.side}, "{} is now {}", *name, side);
}

}  // namespace rk
