#include "core/topics/concentration.hpp"

#include "core/actions/modifiers.hpp"
#include "core/topics/action_runner.hpp"
#include "core/topics/draft.hpp"
#include "core/topics/report.hpp"

namespace rk {

namespace {

// The caster whose concentration a failed save would need.
std::optional<CombatantId> caster_behind(const Prompt& prompt) {
  if (prompt.kind != PromptKind::save) return std::nullopt;
  if (prompt.effect) return prompt.effect->concentration_of;
  if (!prompt.stakes) return std::nullopt;
  for (const auto* outcome : {&prompt.stakes->on_failure, &prompt.stakes->on_success}) {
    for (const auto* effects : {&outcome->effects, &outcome->effects_on_source}) {
      for (const auto& effect : *effects) {
        if (effect.concentration_of) return effect.concentration_of;
      }
    }
  }
  return std::nullopt;
}

// Counts the effects that a waiting save or attack may yet inflict.
bool sustains_any(const Draft& draft, const CombatantId& caster) {
  const auto is_under_way = [&](const Shared<ActionInProgress>& action) {
    return action->actor_id == caster && action->can_go_on() &&
           is_starting_to_concentrate(draft, *action);
  };
  const auto is_touched = [&](const Shared<Combatant>& each) {
    return std::ranges::count(each->effects, caster, &Effect::concentration_of) > 0 ||
           std::ranges::count(each->prompts, caster, caster_behind) > 0;
  };
  return std::ranges::any_of(draft.game().actions, is_under_way) ||
         std::ranges::any_of(draft.game().combatants, is_touched);
}

}  // namespace

// Each casting is a new spell, even of the same name.
void concentrate(Draft& draft, const CombatantId& caster, bool is_secret) {
  if (sustains_any(draft, caster)) end_concentration(draft, caster);
  if (draft.combatant(caster).is_concentrating) return;
  draft.emit(ConcentrationSet{caster, true});
  const auto& now = draft.combatant(caster);
  if (is_secret && !now.hidden)
    draft.warn(fmt::format("Players can see that {} is concentrating", now.name));
}

void end_idle_concentration(Draft& draft, const std::optional<CombatantId>& caster) {
  if (!caster || caster == draft.casting_now) return;
  const auto* found = draft.game().combatants.find(*caster);
  if (found && found->is_concentrating && !sustains_any(draft, *caster))
    end_concentration(draft, *caster);
}

void end_idle_concentration(Draft& draft, const Prompt& closed) {
  end_idle_concentration(draft, caster_behind(closed));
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
  take_from_waiting_saves(draft, [&](const Effect& each) { return each.concentration_of == id; });
}

int concentration_dc_at(const Draft& draft, int damage) {
  const auto& cap = edition_of(draft.rules(), draft.game()).highest_concentration_dc;
  return std::min(concentration_dc(damage), cap.value_or(limits::hit_points));
}

void test_concentration(Draft& draft, const CombatantId& id, int damage) {
  if (!draft.game().rules().has_concentration || !draft.combatant(id).is_concentrating) return;
  remind(draft, id,
         {.kind = PromptKind::concentration,
          .label = "Concentration",
          .ability = Ability::CON,
          .dc = concentration_dc_at(draft, damage)});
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
