#include "core/topics/concentration.hpp"

#include "core/actions/modifiers.hpp"
#include "core/topics/draft.hpp"
#include "core/topics/report.hpp"

namespace rk {

namespace {

// Counts the effects that a waiting save may yet inflict.
bool sustains_any(const Game& game, const CombatantId& caster) {
  const auto is_sustained = [&](const Effect& effect) { return effect.concentration_of == caster; };
  const auto may_inflict = [&](const Prompt& prompt) {
    return prompt.kind == PromptKind::save && prompt.effect && is_sustained(*prompt.effect);
  };
  return std::ranges::any_of(game.combatants, [&](const Shared<Combatant>& each) {
    return std::ranges::any_of(each->effects, is_sustained) ||
           std::ranges::any_of(each->prompts, may_inflict);
  });
}

}  // namespace

// Each casting is a new spell, even of the same name.
void concentrate(Draft& draft, const CombatantId& caster, bool is_secret) {
  if (sustains_any(draft.game(), caster)) end_concentration(draft, caster);
  if (draft.combatant(caster).is_concentrating) return;
  draft.emit(ConcentrationSet{caster, true});
  const auto& now = draft.combatant(caster);
  if (is_secret && !now.hidden)
    draft.warn(fmt::format("Players can see that {} is concentrating", now.name));
}

void end_idle_concentration(Draft& draft, const std::optional<CombatantId>& caster) {
  if (caster && draft.game().combatants.find(*caster) && !sustains_any(draft.game(), *caster))
    end_concentration(draft, *caster);
}

void end_idle_concentration(Draft& draft, const Prompt& closed) {
  if (closed.kind == PromptKind::save && closed.effect)
    end_idle_concentration(draft, closed.effect->concentration_of);
}

void end_concentration(Draft& draft, const CombatantId& id) {
  if (!draft.combatant(id).is_concentrating) return;
  draft.emit(ConcentrationSet{id, false});
  end_effects(draft, [&](const Combatant& /*bearer*/, const Effect& effect) {
    return effect.concentration_of == id;
  });
  withdraw_prompts(draft, id,
                   [](const Prompt& prompt) { return prompt.kind == PromptKind::concentration; });
  // A save that is answered after the next spell is cast mustn't bring this one back.
  const Game start = draft.game();
  for (const auto& each : start.combatants) {
    for (auto prompt : each->prompts) {
      if (prompt.kind != PromptKind::save || !prompt.effect ||
          prompt.effect->concentration_of != id)
        continue;
      prompt.effect.reset();
      draft.emit(PromptSet{each->id, std::move(prompt)});
    }
  }
}

void test_concentration(Draft& draft, const CombatantId& id, int damage) {
  if (!draft.game().rules().has_concentration || !draft.combatant(id).is_concentrating) return;
  remind(draft, id,
         {.kind = PromptKind::concentration,
          .label = "Concentration",
          .ability = Ability::CON,
          .dc = std::min(concentration_dc(damage),
                         edition_of(draft.rules(), draft.game())
                             .highest_concentration_dc.value_or(limits::hit_points))});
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
