#include "core/topics/armor_class.hpp"

#include "core/topics/draft.hpp"
#include "core/topics/report.hpp"

namespace rk {

Accepted decide(Draft& draft, const Combatant& target, const SetAc& command) {
  const std::optional<int> ac = command.value.given;
  if (ac == target.ac) return {};
  return draft.emit(AcSet{.combatant_id = target.id, .ac = ac});
}

void evolve(Combatant& combatant, const AcSet& event) { combatant.ac = event.ac; }

void report(Reporter& viewer, const AcSet& event) {
  const auto seen = viewer.sighting(event.combatant_id);
  if (!seen || seen->before.ac == seen->after.ac) return;
  const auto& ac = seen->after.ac;
  viewer.tell(seen::AcSet{event.combatant_id}, "{}'s AC is {}", seen->after.name,
              ac ? std::to_string(*ac) : "cleared");
}

}  // namespace rk
