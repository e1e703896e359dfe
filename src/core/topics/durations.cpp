#include "core/topics/durations.hpp"

#include "core/table/turn_order.hpp"
#include "core/topics/draft.hpp"

namespace rk {
namespace {

// Hands a copy of each timed effect to `revise`, and stores those that it changed.
void revise_timed_effects(Draft& draft, const std::function<void(Effect&, Expiry&)>& revise) {
  std::vector<EffectSet> changes;
  for (const auto& bearer : draft.game().combatants) {
    for (const auto& effect : bearer->effects) {
      if (!effect.expiry || effect.lapsed) continue;
      auto revised = effect;
      revise(revised, *revised.expiry);
      if (revised != effect) changes.push_back({bearer->id, std::move(revised)});
    }
  }
  for (auto& change : changes) draft.emit(std::move(change));
}

}  // namespace

void pass_edge(Draft& draft, const Until& edge) {
  revise_timed_effects(draft, [&](Effect& effect, Expiry& expiry) {
    if (expiry.until.combatant_id != edge.combatant_id) return;
    if (edge.edge == Edge::start && expiry.turns_to_begin > 0) --expiry.turns_to_begin;
    effect.lapsed = expiry.turns_to_begin == 0 && expiry.until.edge == edge.edge;
  });
}

void ask_for_saves_to_end(Draft& draft, const CombatantId& id) {
  const auto effects = draft.combatant(id).effects;
  for (const auto& effect : effects) {
    if (!effect.save_to_end || effect.lapsed) continue;
    remind(draft, id,
           {.kind = PromptKind::effect,
            .label = effect.name,
            .ability = effect.save_to_end->ability,
            .dc = effect.save_to_end->dc,
            .effect = effect,
            .dm_only = effect.secret,
            .withheld = true});
  }
}

void release_held_back(Draft& draft) {
  end_effects(draft,
              [](const Combatant& /*bearer*/, const Effect& effect) { return effect.lapsed; });
  revise_timed_effects(draft, [](Effect& /*effect*/, Expiry& expiry) {
    if (expiry.rounds_shown) expiry.rounds_shown = expiry.turns_to_begin;
  });
  std::vector<PromptSet> released;
  for (const auto& combatant : draft.game().combatants) {
    for (const auto& prompt : combatant->prompts) {
      if (prompt.withheld)
        released.emplace_back(PromptSet{combatant->id, prompt}).prompt.withheld = false;
    }
  }
  for (auto& prompt : released) draft.emit(std::move(prompt));
}

void hand_on_durations(Draft& draft, const Combatant& removed) {
  const auto* heir =
      next_in_order(draft.game(), &removed, Direction::forward, [&](const Combatant& each) {
        return removed.hidden || !each.hidden;
      }).combatant;
  if (!heir) {
    return end_effects(draft, [&](const Combatant& /*bearer*/, const Effect& effect) {
      return effect.expiry && effect.expiry->until.combatant_id == removed.id;
    });
  }
  // When the active combatant goes, its heir's turn begins at once, and that one mustn't count.
  const auto& turn = draft.game().turn.actual;
  const int extra_turns = turn && turn->active_id == removed.id ? 1 : 0;
  revise_timed_effects(draft, [&, heir_id = heir->id](Effect& /*effect*/, Expiry& expiry) {
    if (expiry.until.combatant_id != removed.id) return;
    expiry.until = {heir_id, Edge::start};
    expiry.is_inherited = true;
    expiry.turns_to_begin = std::max(1, expiry.turns_to_begin + extra_turns);
  });
}

}  // namespace rk
