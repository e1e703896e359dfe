#include "core/topics/durations.hpp"

#include "core/table/turn_order.hpp"
#include "core/topics/draft.hpp"
#include "core/topics/reactions.hpp"

namespace rk {
namespace {

// Returns a timed effect's new form, or nothing for one that it leaves alone.
using Revision = std::function<std::optional<Effect>(const Effect&)>;

std::optional<Effect> revised(const Effect& effect, const Revision& revise) {
  auto now = effect.expiry && !effect.lapsed ? revise(effect) : std::nullopt;
  return now == effect ? std::nullopt : now;
}

Prompt revised(Prompt save, const Revision& revise) {
  if (save.effect) save.effect = revised(*save.effect, revise).value_or(*save.effect);
  if (!save.stakes) return save;
  for (auto& effect : save.stakes->on_failure.effects)
    effect = revised(effect, revise).value_or(effect);
  return save;
}

void note_revisions(std::vector<Event>& changes, const Combatant& bearer, const Revision& revise) {
  for (const auto& effect : bearer.effects) {
    if (auto now = revised(effect, revise))
      changes.emplace_back(EffectSet{bearer.id, std::move(*now)});
  }
  for (const auto& prompt : bearer.prompts) {
    if (prompt.kind != PromptKind::save) continue;
    if (auto now = revised(prompt, revise); now != prompt)
      changes.emplace_back(PromptSet{bearer.id, std::move(now)});
  }
}

void revise_timed_effects(Draft& draft, const Revision& revise) {
  std::vector<Event> changes;
  for (const auto& bearer : draft.game().combatants) note_revisions(changes, *bearer, revise);
  for (auto& change : changes) draft.emit(std::move(change));
}

Effect handed_on(const Game& game, Effect effect, const Combatant& removed, Succession next) {
  auto& expiry = *effect.expiry;
  if (const auto& marker = game.turn.actual) {
    const auto turns = removed.turns.value_or(TurnsTaken{});
    const auto* active = game.combatants.find(marker->active_id);
    const bool was_ahead = active && goes_before(*active, removed);
    // A turn that it was passed over for doesn't come with its heir's.
    const bool is_between =
        !was_ahead && (!active || next.wraps || goes_before(*active, *next.combatant));
    const int earliest = is_between ? marker->round + 1 : marker->round;
    const bool is_in_its_last_turn = expiry.turns_to_begin == 0;
    const int round = is_in_its_last_turn
                          ? turns.started_round
                          : std::max(earliest, expiry.from_round.value_or(turns.started_round + 1));
    expiry.from_round = round + (next.wraps ? 1 : 0);
  }
  expiry.until = {next.combatant->id, Edge::start};
  expiry.is_inherited = true;
  expiry.turns_to_begin = std::max(1, expiry.turns_to_begin);
  return effect;
}

Effect counted_down(Effect effect, const PassedEdge& passed) {
  auto& expiry = *effect.expiry;
  const bool is_start = passed.edge.edge == Edge::start;
  // An end belongs to the start that was counted last.
  const bool counts =
      expiry.from_round ? passed.round >= *expiry.from_round - (is_start ? 0 : 1) : passed.is_new;
  if (!counts) return effect;
  if (is_start) expiry.from_round = passed.round + 1;
  if (is_start && expiry.turns_to_begin > 0) --expiry.turns_to_begin;
  effect.lapsed = expiry.turns_to_begin == 0 && expiry.until.edge == passed.edge.edge;
  return effect;
}

}  // namespace

void count_down(Draft& draft, const PassedEdge& passed) {
  revise_timed_effects(draft, [&](const Effect& effect) -> std::optional<Effect> {
    if (effect.expiry->until.combatant_id != passed.edge.combatant_id) return std::nullopt;
    return counted_down(effect, passed);
  });
}

int next_round_of(const Game& game, const Combatant& combatant, const TurnMarker& marker) {
  const bool has_started = combatant.turns && combatant.turns->started_round >= marker.round;
  const auto& active = *game.combatants.at(marker.active_id);
  const bool is_ahead = goes_before(active, combatant);
  return combatant.id == active.id || (has_started && !is_ahead) ? marker.round + 1 : marker.round;
}

void let_rounds_pass(Draft& draft, int rounds) {
  const auto runs_out = [&](const Effect& effect) {
    return effect.lapsed || (effect.expiry && effect.expiry->rounds_left() <= rounds);
  };
  end_effects(draft,
              [&](const Combatant& /*bearer*/, const Effect& each) { return runs_out(each); });
  revise_timed_effects(draft, [&](Effect effect) {
    auto& expiry = *effect.expiry;
    effect.lapsed = runs_out(effect);  // one that a waiting save would inflict
    if (!effect.lapsed) expiry.turns_to_begin -= rounds;
    if (expiry.rounds_shown) expiry.rounds_shown = expiry.rounds_left();
    return effect;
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
  revise_timed_effects(draft, [](const Effect& effect) -> std::optional<Effect> {
    if (effect.expiry->rounds_shown <= effect.expiry->turns_to_begin) return std::nullopt;
    auto shown = effect;
    shown.expiry->rounds_shown = effect.expiry->turns_to_begin;
    return shown;
  });
  std::vector<PromptSet> released;
  for (const auto& combatant : draft.game().combatants) {
    for (const auto& prompt : combatant->prompts) {
      if (prompt.withheld)
        released.emplace_back(PromptSet{combatant->id, prompt}).prompt.edit().withheld = false;
    }
  }
  for (auto& prompt : released) draft.emit(std::move(prompt));
  show_held_initiative(draft);
  close_finished_actions(draft);
  withdraw_retorts(draft);
}

void hand_on_durations(Draft& draft, const Departed& gone) {
  const auto& game = draft.game();
  std::map<const Combatant*, Succession> heirs_in_sight;
  const auto heir_of = [&](const Combatant& removed, const Combatant& bearer) {
    const auto [heir, is_new] = heirs_in_sight.try_emplace(&removed);
    if (is_new) {
      heir->second = next_in_order(game, &removed, Direction::forward,
                                   [](const Combatant& each) { return !each.hidden; });
    }
    // Another hidden combatant's turns would tell of it, once the bearer is seen.
    return heir->second.combatant ? heir->second
                                  : Succession{&bearer, !goes_before(removed, bearer)};
  };

  std::vector<Event> changes;
  for (const auto& bearer : game.combatants) {
    note_revisions(changes, *bearer, [&](const Effect& effect) -> std::optional<Effect> {
      const auto found = gone.find(effect.expiry->until.combatant_id);
      if (found == gone.end()) return std::nullopt;
      return handed_on(game, effect, *found->second, heir_of(*found->second, *bearer));
    });
  }
  for (auto& change : changes) draft.emit(std::move(change));
}

void forget_rounds(Game& game) {
  const auto remembers = [](const Effect& effect) {
    return effect.last_used || (effect.expiry && effect.expiry->from_round);
  };
  const Revision forget = [](Effect effect) {
    effect.expiry->from_round.reset();
    return effect;
  };
  for (auto& each : game.combatants.items) {
    if (!each->turns && each->prompts.empty() && std::ranges::none_of(each->effects, remembers))
      continue;
    auto& combatant = each.edit();
    combatant.turns.reset();
    for (auto& effect : combatant.effects) {
      effect.last_used.reset();
      if (effect.expiry) effect.expiry->from_round.reset();
    }
    for (auto& prompt : combatant.prompts) {
      if (prompt.kind == PromptKind::save) prompt = revised(prompt, forget);
    }
  }
}

}  // namespace rk
