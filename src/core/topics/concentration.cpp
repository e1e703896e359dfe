#include "core/topics/concentration.hpp"

#include "core/topics/draft.hpp"
#include "core/topics/report.hpp"

namespace rk {

void end_concentration(Draft& table, const CombatantId& id) {
  if (!table.combatant(id).is_concentrating) return;
  table.emit(ConcentrationSet{id, false});
  end_effects(table, [&](const Combatant& /*bearer*/, const Effect& effect) {
    return effect.concentration_of == id;
  });
  withdraw_prompts(table, id,
                   [](const Prompt& prompt) { return prompt.kind == PromptKind::concentration; });
}

void test_concentration(Draft& table, const CombatantId& id, int damage) {
  if (!table.game().settings.is_5e() || !table.combatant(id).is_concentrating) return;
  ask(table, id,
      {.kind = PromptKind::concentration,
       .label = "Concentration",
       .ability = Ability::CON,
       .dc = concentration_dc(damage)});
}

Decision decide(Draft& table, const Combatant& target, const ToggleConcentration& command) {
  if (command.active == target.is_concentrating) return {};
  if (!target.is_concentrating) return table.emit(ConcentrationSet{target.id, true});
  end_concentration(table, target.id);
  return {};
}

void evolve(Combatant& combatant, const ConcentrationSet& event) {
  combatant.is_concentrating = event.active;
}

void report(Report& viewer, const ConcentrationSet& event) {
  const auto seen = viewer.sighting(event.combatant_id);
  if (!seen) return;
  viewer.tell(seen::ConcentrationSet{event.combatant_id, event.active}, "{} {} concentrating",
              seen->after.name, event.active ? "starts" : "stops");
}

}  // namespace rk
