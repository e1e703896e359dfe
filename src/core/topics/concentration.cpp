#include "core/topics/concentration.hpp"

#include "core/topics/draft.hpp"
#include "core/topics/report.hpp"

namespace rk {

void end_concentration(Draft& draft, const CombatantId& id) {
  if (!draft.combatant(id).is_concentrating) return;
  draft.emit(ConcentrationSet{id, false});
  end_effects(draft, [&](const Combatant& /*bearer*/, const Effect& effect) {
    return effect.concentration_of == id;
  });
  withdraw_prompts(draft, id,
                   [](const Prompt& prompt) { return prompt.kind == PromptKind::concentration; });
}

void test_concentration(Draft& draft, const CombatantId& id, int damage) {
  if (!draft.game().rules().has_concentration || !draft.combatant(id).is_concentrating) return;
  remind(draft, id,
         {.kind = PromptKind::concentration,
          .label = "Concentration",
          .ability = Ability::CON,
          .dc = concentration_dc(damage)});
}

Accepted decide(Draft& draft, const Combatant& target, const ToggleConcentration& command) {
  if (command.active == target.is_concentrating) return {};
  if (!target.is_concentrating) return draft.emit(ConcentrationSet{target.id, true});
  end_concentration(draft, target.id);
  return {};
}

void evolve(Combatant& combatant, const ConcentrationSet& event) {
  combatant.is_concentrating = event.active;
}

void report(Reporter& viewer, const ConcentrationSet& event) {
  const auto seen = viewer.sighting(event.combatant_id);
  if (!seen) return;
  viewer.tell(seen::ConcentrationSet{event.combatant_id, event.active}, "{} {} concentrating",
              seen->after.name, event.active ? "starts" : "stops");
}

}  // namespace rk
