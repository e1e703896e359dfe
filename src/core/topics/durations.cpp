#include "core/topics/durations.hpp"

#include "core/table/turn_order.hpp"
#include "core/topics/draft.hpp"
#include "core/topics/reactions.hpp"

namespace rk {
namespace {

using Revision = std::function<void(Effect&, Expiry&)>;

Effect revised(Effect effect, const Revision& revise) {
  if (effect.expiry && !effect.lapsed) revise(effect, *effect.expiry);
  return effect;
}

Prompt revised(Prompt save, const Revision& revise) {
  if (save.effect) save.effect = revised(*save.effect, revise);
  if (!save.stakes) return save;
  for (auto& effect : save.stakes->on_failure.effects) effect = revised(effect, revise);
  return save;
}

void note_revisions(std::vector<Event>& changes, const Combatant& bearer, const Revision& revise) {
  for (const auto& effect : bearer.effects) {
    if (!effect.expiry) continue;
    if (auto now = revised(effect, revise); now != effect)
      changes.emplace_back(EffectSet{bearer.id, std::move(now)});
  }
  for (const auto& prompt : bearer.prompts) {
    if (prompt.kind != PromptKind::save) continue;
    if (auto now = revised(prompt, revise); now != prompt)
      changes.emplace_back(PromptSet{bearer.id, std::move(now)});
  }
}

// Hands a copy of each timed effect to `revise`, and stores those that it changed.
void revise_timed_effects(Draft& draft, const Revision& revise) {
  std::vector<Event> changes;
  for (const auto& bearer : draft.game().combatants) note_revisions(changes, *bearer, revise);
  for (auto& change : changes) draft.emit(std::move(change));
}

}  // namespace

void count_down(Draft& draft, const PassedEdge& passed) {
  revise_timed_effects(draft, [&](Effect& effect, Expiry& expiry) {
    if (expiry.until.combatant_id != passed.edge.combatant_id) return;
    const bool is_start = passed.edge.edge == Edge::start;
    // An end belongs to the start that was counted last.
    const bool counts =
        expiry.from_round ? passed.round >= *expiry.from_round - (is_start ? 0 : 1) : passed.is_new;
    if (!counts) return;
    if (is_start) expiry.from_round = passed.round + 1;
    if (is_start && expiry.turns_to_begin > 0) --expiry.turns_to_begin;
    effect.lapsed = expiry.turns_to_begin == 0 && expiry.until.edge == passed.edge.edge;
  });
}

int next_round_of(const Game& game, const Combatant& combatant, const TurnMarker& marker) {
  const bool has_started = combatant.turns && combatant.turns->started_round >= marker.round;
  const auto& active = *game.combatants.at(marker.active_id);
  const bool is_ahead = goes_before(active, combatant);
  return combatant.id == active.id || (has_started && !is_ahead) ? marker.round + 1 : marker.round;
}

void let_rounds_pass(Draft& draft, int rounds) {
  revise_timed_effects(draft, [&](Effect& effect, Expiry& expiry) {
    effect.lapsed = expiry.rounds_left() <= rounds;
    if (!effect.lapsed) expiry.turns_to_begin -= rounds;
  });
  release_held_back(draft);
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
    if (expiry.rounds_shown)
      expiry.rounds_shown = std::min(*expiry.rounds_shown, expiry.turns_to_begin);
  });
  std::vector<PromptSet> released;
  for (const auto& combatant : draft.game().combatants) {
    for (const auto& prompt : combatant->prompts) {
      if (prompt.withheld)
        released.emplace_back(PromptSet{combatant->id, prompt}).prompt.withheld = false;
    }
  }
  for (auto& prompt : released) draft.emit(std::move(prompt));
  show_held_initiative(draft);
  close_finished_actions(draft);
  withdraw_retorts(draft);
}

void hand_on_durations(Draft& draft, const Combatant& removed) {
  const auto in_sight = next_in_order(draft.game(), &removed, Direction::forward,
                                      [](const Combatant& each) { return !each.hidden; });
  const auto marker = draft.game().turn.actual;
  const auto turns = removed.turns.value_or(TurnsTaken{});
  const auto* active = marker ? draft.game().combatants.find(marker->active_id) : nullptr;
  const bool was_ahead = active && goes_before(*active, removed);
  const auto hand_on = [&](const Combatant& bearer, Expiry& expiry) {
    // Another hidden combatant's turns would tell of it, once the bearer is seen.
    const auto next =
        in_sight.combatant
            ? in_sight
            : next_in_order(draft.game(), &removed, Direction::forward,
                            [&](const Combatant& each) { return each.id == bearer.id; });
    if (!next.combatant) return;
    if (marker) {
      // A turn that it was passed over for doesn't come with its heir's.
      const bool is_between =
          !was_ahead && (!active || next.wraps || goes_before(*active, *next.combatant));
      const int earliest = is_between ? marker->round + 1 : marker->round;
      const bool is_in_its_last_turn = expiry.turns_to_begin == 0;
      const int round =
          is_in_its_last_turn
              ? turns.started_round
              : std::max(earliest, expiry.from_round.value_or(turns.started_round + 1));
      expiry.from_round = round + (next.wraps ? 1 : 0);
    }
    expiry.until = {next.combatant->id, Edge::start};
    expiry.is_inherited = true;
    expiry.turns_to_begin = std::max(1, expiry.turns_to_begin);
  };

  std::vector<Event> changes;
  for (const auto& bearer : draft.game().combatants) {
    note_revisions(changes, *bearer, [&](Effect& /*effect*/, Expiry& expiry) {
      if (expiry.until.combatant_id == removed.id) hand_on(*bearer, expiry);
    });
  }
  for (auto& change : changes) draft.emit(std::move(change));
}

void forget_rounds(Draft& draft) {
  const Game start = draft.game();
  for (const auto& bearer : start.combatants) {
    for (auto effect : bearer->effects) {
      if (std::exchange(effect.last_used, std::nullopt))
        draft.emit(EffectSet{bearer->id, std::move(effect)});
    }
  }
  revise_timed_effects(draft,
                       [](Effect& /*effect*/, Expiry& expiry) { expiry.from_round.reset(); });
}

}  // namespace rk
