#include "core/topics/saves.hpp"

#include <algorithm>

#include "core/actions/modifiers.hpp"
#include "core/topics/aftermath.hpp"
#include "core/topics/draft.hpp"
#include "core/topics/figures.hpp"
#include "core/topics/reactions.hpp"
#include "core/topics/report.hpp"
#include "core/topics/retries.hpp"
#include "core/vocabulary/look_up.hpp"

namespace rk {
namespace {

Result<Prompt> find_prompt(const Draft& draft, const Combatant& target, const PromptId& id) {
  const auto found = std::ranges::find(target.prompts, id, &Prompt::id);
  if (found != target.prompts.end() &&
      (draft.actor().is_dm() || !(found->dm_only || found->withheld)))
    return *found;
  return reject(Code::not_found, "That has already been answered").about("promptId");
}

// So that no kind of prompt crowds out another, and none that players can't see crowds out theirs.
bool share_a_queue(const Prompt& one, const Prompt& other) {
  return one.kind == other.kind && one.dm_only == other.dm_only;
}

bool is_queue_full(const Combatant& holder, const Prompt& next) {
  const auto waiting = std::ranges::count_if(
      holder.prompts, [&](const Prompt& each) { return share_a_queue(each, next); });
  return std::cmp_greater_equal(waiting, limits::prompts_per_combatant);
}

// A foe's hold on a spell would tell how hard it was hit, so players see only whether it ends.
bool is_for_all_to_see(const Combatant& target, const Prompt& prompt) {
  return !prompt.dm_only &&
         (target.side == Side::party || prompt.kind != PromptKind::concentration);
}

bool evades(const Draft& draft, const CombatantId& id, const Prompt& prompt) {
  const auto evasion =
      find_modifier({draft.rules(), draft.game(), draft.combatant(id)}, ModifierKind::evasion);
  return evasion && prompt.half_on_success &&
         (evasion->modifier->abilities.empty() ||
          is_among(evasion->modifier->abilities, prompt.ability));
}

Decision suffer(Draft& draft, const CombatantId& id, const Prompt& prompt, bool success) {
  const bool has_evasion = prompt.blow && evades(draft, id, prompt);
  if (prompt.blow && (!success || (prompt.half_on_success && !has_evasion))) {
    auto blow = *prompt.blow;
    if (success || has_evasion) blow.parts = halved(blow.parts);
    if (success) blow.drain.reset();
    const auto before = draft.combatant(id).hit_points;
    if (auto struck = strike(draft, id, blow); !struck) return struck;
    if (prompt.stakes && blow.source_id == prompt.stakes->source_id)
      offer_retort(draft, id, *blow.source_id, before);
  }
  if (prompt.stakes)
    befall(draft, id, success ? prompt.stakes->on_success : prompt.stakes->on_failure);
  return prompt.effect && !success ? put_effect(draft, id, *prompt.effect) : Decision();
}

void repeat_save(Draft& draft, const CombatantId& id, const Effect& asked_about, bool success) {
  constexpr int saves_that_settle = 3;
  const auto* found = find_effect(draft.combatant(id), asked_about);
  if (!found) return;
  auto effect = *found;
  if (effect.its_rules().takes_three_saves == true) {
    auto& tally = effect.tally ? *effect.tally : effect.tally.emplace();
    const bool is_settled = ++(success ? tally.successes : tally.failures) >= saves_that_settle;
    if (is_settled) effect.save_to_end.reset();
    draft.emit(EffectSet{id, effect});
    if (!is_settled) return;
  }
  if (!success) return worsen(draft, id, effect);
  end_spent_effects(draft, {{id, effect}});
}

std::vector<Condition> conditions_at_stake(const Prompt& prompt) {
  std::vector<Condition> conditions;
  const auto add = [&](const Effect& effect) {
    if (effect.condition) conditions.push_back(*effect.condition);
    std::ranges::copy(effect.its_rules().conditions, std::back_inserter(conditions));
  };
  if (prompt.effect) add(*prompt.effect);
  if (prompt.stakes) std::ranges::for_each(prompt.stakes->on_failure.effects, add);
  return conditions;
}

Decision resolve(Draft& draft, const Combatant& target, const Prompt& prompt, bool success) {
  if (prompt.kind == PromptKind::defense) {
    draft.emit(PromptClosed{.combatant_id = target.id, .prompt_id = prompt.id});
    return strike(draft, target.id, prompt.blow.value_or(Blow{}), success);
  }
  draft.emit(
      PromptClosed{target.id, prompt.id, prompt.label, success, is_for_all_to_see(target, prompt)});
  if (draft.is_senders(target.id)) draft.answer().success = success;
  if (prompt.kind == PromptKind::save) {
    auto suffered = suffer(draft, target.id, prompt, success);
    end_idle_concentration(draft, prompt);
    return suffered;
  }
  if (prompt.kind == PromptKind::concentration && !success) end_concentration(draft, target.id);
  if (prompt.kind == PromptKind::effect && prompt.effect)
    repeat_save(draft, target.id, *prompt.effect, success);
  return {};
}

// A failure waits while a legendary resistance or a held die could still turn it.
Result<SaveOutcome> roll_save(Draft& draft, const Combatant& target, Prompt prompt,
                              const AnswerPrompt& answer, int bonus = 0) {
  SaveOutcome outcome{.total = answer.total};
  bool fails = false;
  if (!answer.total) {
    Test test{D20Test::save, prompt.ability, save_modifier(draft, target, prompt.ability) + bonus,
              answer.mode, answer.roll};
    test.at_stake = conditions_at_stake(prompt);
    test.is_magical =
        prompt.effect && prompt.effect->spell && (*prompt.effect->spell)->cast.is_mundane != true;
    if (const auto& stakes = prompt.stakes) {
      test.has_advantage = stakes->has_advantage;
      test.other_id = stakes->source_id;
      test.is_magical = stakes->is_magical;
      test.situations = stakes->situations;
    }
    const auto rolled = roll_test(draft, target.id, test);
    announce(draft, target,
             record_of(RollKind::save, fmt::format("{} save", name_of(prompt.ability)), rolled),
             prompt.dm_only ? std::optional(true) : std::nullopt);
    outcome = {.total = rolled.roll.total, .mode = rolled.mode};
    fails = rolled.fails;
  }
  const bool success = !fails && outcome.total >= prompt.dc;
  prompt.retries.clear();
  if (!success && !fails && answer.offers_retry == true)
    std::ranges::move(retries_for(draft, draft.combatant(target.id), D20Test::save, prompt.ability),
                      std::back_inserter(prompt.retries));
  if (success ||
      (prompt.retries.empty() && uses_left(draft, target.id, legendary_resistance_counter) == 0)) {
    if (auto resolved = resolve(draft, target, prompt, success); !resolved) return resolved.error();
    outcome.success = success;
    return outcome;
  }
  prompt.failed_with = outcome.total;
  draft.emit(PromptSet{target.id, std::move(prompt)});
  return outcome;
}

Decision retry_save(Draft& draft, const Combatant& target, const Prompt& prompt,
                    const AnswerPrompt& answer) {
  if (prompt.retries.empty())
    return invalid("retryWith", "is only for a failed save that lists retries");
  const auto retry =
      spend_retry(draft, target.id, D20Test::save, prompt.ability, *answer.retry_with, answer.roll);
  if (!retry) return retry.error().about("retryWith");
  AnswerPrompt again{.roll = answer.roll, .offers_retry = true};
  if (!retry->rolls_again) again.total = prompt.failed_with.value_or(0) + retry->bonus;
  const auto rolled = roll_save(draft, target, prompt, again, retry->bonus);
  if (!rolled) return rolled.error();
  if (draft.is_senders(target.id)) draft.answer().total = rolled->total;
  return {};
}

Prompt without(Prompt save, const std::function<bool(const Effect&)>& is_over) {
  if (save.effect && is_over(*save.effect)) save.effect.reset();
  if (!save.stakes) return save;
  for (auto* outcome : {&save.stakes->on_failure, &save.stakes->on_success}) {
    std::erase_if(outcome->effects, is_over);
    std::erase_if(outcome->effects_on_source, is_over);
  }
  return save;
}

}  // namespace

Decision ask(Draft& draft, const CombatantId& id, Prompt prompt) {
  if (is_queue_full(draft.combatant(id), prompt)) {
    return reject(Code::limit_exceeded, "Answer some of {}'s saves first",
                  draft.name_of(draft.combatant(id)));
  }
  return remind(draft, id, std::move(prompt));
}

Accepted remind(Draft& draft, const CombatantId& id, Prompt prompt) {
  if (const auto& holder = draft.combatant(id); is_queue_full(holder, prompt)) {
    const auto oldest = std::ranges::find_if(
        holder.prompts, [&](const Prompt& each) { return share_a_queue(each, prompt); });
    draft.emit(PromptClosed{.combatant_id = id, .prompt_id = oldest->id});
  }
  prompt.id = draft.new_id<PromptId>();
  return draft.emit(PromptSet{id, std::move(prompt)});
}

Result<SaveOutcome> demand_save(Draft& draft, const CombatantId& id, Prompt prompt) {
  if (auto asked = ask(draft, id, std::move(prompt)); !asked) return asked.error();
  return roll_if_a_monster(draft, id, draft.combatant(id).prompts.back().id);
}

Result<SaveOutcome> roll_if_a_monster(Draft& draft, const CombatantId& id, const PromptId& asked) {
  const auto target = draft.game().combatants.at(id);
  const auto prompt = std::ranges::find(target->prompts, asked, &Prompt::id);
  if (!target->stat_block_id || draft.lobby().holder_of(id) || prompt == target->prompts.end())
    return SaveOutcome{};
  return roll_save(draft, *target, *prompt, {});
}

void withdraw_prompts(Draft& draft, const CombatantId& id,
                      const std::function<bool(const Prompt&)>& is_moot) {
  const auto holder = draft.game().combatants.at(id);
  std::vector<Prompt> moot;
  std::ranges::copy_if(holder->prompts, std::back_inserter(moot), is_moot);
  for (const auto& prompt : moot)
    draft.emit(PromptClosed{.combatant_id = id, .prompt_id = prompt.id});
  for (const auto& prompt : moot) end_idle_concentration(draft, prompt);
}

void take_from_waiting_saves(Draft& draft, const std::function<bool(const Effect&)>& is_over) {
  std::vector<PromptSet> changes;
  for (const auto& holder : draft.game().combatants) {
    for (const auto& prompt : holder->prompts) {
      if (prompt.kind != PromptKind::save) continue;
      if (auto now = without(prompt, is_over); now != prompt)
        changes.push_back({holder->id, std::move(now)});
    }
  }
  for (auto& change : changes) draft.emit(std::move(change));
}

Decision decide(Draft& draft, const Combatant& target, const AnswerPrompt& command) {
  const auto prompt = find_prompt(draft, target, command.prompt_id);
  if (!prompt) return prompt.error();
  if (prompt->kind == PromptKind::reaction) return answer_reaction(draft, target, *prompt, command);
  if ((command.success || command.legendary_resistance) && !draft.actor().is_dm()) {
    return reject(Code::forbidden, "Only the DM can rule on a save");
  }
  if (prompt->kind == PromptKind::defense) {
    if (!command.success) return invalid("success", "must say whether the defense holds");
    return resolve(draft, target, *prompt, *command.success);
  }
  if (command.legendary_resistance == true) {
    spend_use(draft, target.id, legendary_resistance_counter);
    return resolve(draft, target, *prompt, true);
  }
  if (command.retry_with) return retry_save(draft, target, *prompt, command);
  const bool rolls_again = command.roll || command.total || command.mode;
  if (rolls_again && !prompt->retries.empty() && !draft.actor().is_dm())
    return reject(Code::conflict,
                  "That save has been rolled. Use what you hold, or take the failure");
  if (command.success || (prompt->failed_with && !rolls_again))
    return resolve(draft, target, *prompt, command.success == true);
  const auto rolled = roll_save(draft, target, *prompt, command);
  return rolled ? Decision() : rolled.error();
}

Decision decide(Draft& draft, const Combatant& target, const DismissPrompt& command) {
  const auto prompt = find_prompt(draft, target, command.prompt_id);
  if (!prompt) return prompt.error();
  draft.emit(PromptClosed{target.id, prompt->id, prompt->label});
  end_idle_concentration(draft, *prompt);
  return {};
}

void evolve(Combatant& combatant, const PromptSet& event) {
  auto& prompts = combatant.prompts;
  const auto same = std::ranges::find(prompts, event.prompt->id, &Prompt::id);
  (same == prompts.end() ? prompts.emplace_back() : *same) = *event.prompt;
}

void evolve(Combatant& combatant, const PromptClosed& event) {
  std::erase_if(combatant.prompts, [&](const Prompt& each) { return each.id == event.prompt_id; });
}

void report(Reporter& viewer, const PromptSet& event) {
  const auto seen = viewer.sighting(event.combatant_id);
  if (!seen || (event.prompt->withheld && !viewer.is_dm()) || event.prompt->follows_own_attack())
    return;
  const auto& prompt = *event.prompt;
  const auto shows_it = [&](const CombatantView& view) {
    return std::ranges::find(view.prompts, prompt.id, &PromptView::id) != view.prompts.end();
  };
  const auto& name = seen->after.name;
  if (prompt.kind == PromptKind::concentration && !prompt.failed_with) {
    if (!seen->after.current_hp) return;  // the DC would give the damage away
    viewer.tell(seen::ConcentrationSaveRequired{event.combatant_id, prompt.dc},
                "{} must make a DC {} CON save to keep concentrating", name, prompt.dc);
  } else if (shows_it(seen->after) && !shows_it(seen->before)) {
    const auto question =
        prompt.kind == PromptKind::reaction ? fmt::format(" may use {}", prompt.label)
        : prompt.kind == PromptKind::defense
            ? fmt::format(": {}", prompt.label)
            : fmt::format(" must save ({}) against {}", name_of(prompt.ability), prompt.label);
    viewer.tell_once(seen::SaveRequired{event.combatant_id, prompt.id}, "{}{}", name, question);
  } else if (prompt.failed_with && viewer.is_dm() && viewer.lines_told() == 0) {
    viewer.tell(seen::SaveRequired{event.combatant_id, prompt.id}, "{} fails with {}, unless it {}",
                name, *prompt.failed_with, prompt.retries.empty() ? "resists" : "tries again");
  }
}

void report(Reporter& viewer, const PromptClosed& event) {
  const auto seen = viewer.sighting(event.combatant_id);
  if (!seen || event.label.empty() || !(event.is_public || viewer.is_dm())) return;
  if (!event.success) {
    return viewer.tell(seen::PromptDismissed{event.combatant_id}, "{} is let off ({})",
                       seen->after.name, event.label);
  }
  viewer.tell(seen::SaveResolved{event.combatant_id, *event.success, event.label},
              "{} {} the save ({})", seen->after.name, *event.success ? "makes" : "fails",
              event.label);
}

}  // namespace rk
