#include "core/topics/actions.hpp"

#include "core/actions/known_spells.hpp"
#include "core/actions/situations.hpp"
#include "core/topics/action_costs.hpp"
#include "core/topics/action_runner.hpp"
#include "core/topics/aiming.hpp"
#include "core/topics/casting.hpp"
#include "core/topics/concentration.hpp"
#include "core/topics/draft.hpp"
#include "core/topics/reactions.hpp"
#include "core/topics/report.hpp"
#include "core/topics/retries.hpp"
#include "core/topics/saves.hpp"
#include "core/topics/spell_aiming.hpp"
#include "core/vocabulary/name_match.hpp"

namespace rk {
namespace {

bool is_waiting(const Draft& draft, const ActionInProgress& action) {
  return action.awaits_approval || waits_for_counter(draft, action) ||
         std::ranges::any_of(
             action.parts, [&](const ActionPart& part) { return waits_for_defense(draft, part); });
}

void close_actions(Draft& draft, const std::function<bool(const ActionInProgress&)>& is_over) {
  const auto all = draft.game().actions;
  for (const auto& action : all) {
    if (is_over(*action)) draft.emit(ActionClosed{action->id, action->actor_id});
  }
}

// A smite may yet follow a finished attack, so its going would tell of a hidden creature's action.
bool gives_way(const Draft& draft, const ActionInProgress& old, const ActionInProgress& next) {
  return old.is_done() && !may_be_retried(draft, old) &&
         (old.actor_id == next.actor_id || !draft.combatant(next.actor_id).hidden);
}

Result<ActionInProgress> find_in_progress(const Draft& draft, const ActionId& id) {
  const auto* action = draft.game().actions.find(id);
  if (action && draft.is_senders(action->actor_id)) return *action;
  return reject(Code::not_found, "That action is over").about("actionId");
}

bool needs_approval(const Draft& draft, const ActionInProgress& action) {
  if (draft.actor().is_dm() || draft.game().settings.player_actions == PlayerActions::apply)
    return false;
  const auto is_foe = [&](const CombatantId& id) {
    return id != action.actor_id && draft.combatant(id).side == Side::foe;
  };
  if (action.has_yet_to_take_hold()) return std::ranges::any_of(action.casting->target_ids, is_foe);
  return std::ranges::any_of(action.parts, [&](const ActionPart& part) {
    return part.can_go_on() && is_foe(*part.target_id);
  });
}

// The rolls on the way were announced into the ack, where only the outcomes belong.
void answer_with(Draft& draft, const ActionInProgress& action) {
  auto& answer = draft.answer();
  answer = {.warning = draft.actor().is_dm() ? std::move(answer.warning) : std::nullopt,
            .action_id = action.id};
  auto& outcomes = answer.outcomes.emplace();
  for (const auto& part : action.parts) {
    if (!part.target_id || !draft.find_combatant(*part.target_id)) continue;
    // A spell's first step on a target speaks for its later ones.
    if (action.casting &&
        std::ranges::find(action.parts, part.target_id, &ActionPart::target_id)->step != part.step)
      continue;
    const bool is_told = draft.actor().is_dm() || part.hits() || part.outcome == PartOutcome::miss;
    outcomes.push_back({*part.target_id, part.is_applied ? part.outcome : PartOutcome::waiting,
                        is_told ? part.total : std::nullopt, is_told ? part.mode : std::nullopt});
  }
}

Decision play_on(Draft& draft, ActionInProgress action) {
  if (auto ran = run_action(draft, action); !ran) return ran;
  keep_action(draft, action);
  answer_with(draft, action);
  return {};
}

Decision begin(Draft& draft, ActionInProgress action, const Feature& feature) {
  withdraw_prompts(draft, action.actor_id,
                   [](const Prompt& each) { return each.follows_own_attack(); });
  close_actions(draft, [&](const ActionInProgress& old) {
    return old.actor_id == action.actor_id ? !old.can_go_on() : gives_way(draft, old, action);
  });
  if (std::ranges::count_if(draft.game().actions, [&](const auto& each) {
        return each->actor_id == action.actor_id;
      }) >= limits::waiting_actions) {
    return reject(Code::limit_exceeded, "{} actions are waiting for the DM already",
                  limits::waiting_actions);
  }
  action.id = draft.new_id<ActionId>();
  action.awaits_approval = needs_approval(draft, action);
  if (action.casting) {
    announce_casting(draft, action.actor_id, *action.casting);
    action.cost = pay_for(draft, action, feature);
    if (feature.kind == FeatureKind::reaction)
      withdraw_prompts(draft, action.actor_id,
                       [](const Prompt& each) { return each.kind == PromptKind::reaction; });
    return play_on(draft, std::move(action));
  }
  draft.emit(ActionUsed{action.actor_id, feature.name});
  action.cost = pay_for(draft, action, feature);
  const bool has_no_part_of_its_own =
      action.parts.empty() || action.parts.front().feature != feature.name;
  const auto text =
      feature.automation ? std::optional<std::string>(feature.rules().manual) : feature.text;
  if (text && has_no_part_of_its_own)
    draft.emit(ActionNoted{action.actor_id, fmt::format("{}. {}", feature.name, *text)});
  return play_on(draft, std::move(action));
}

// The hit has been applied, so the step that applied it is taken back, with its dice kept.
Result<ActionInProgress> rewind(Draft& draft, const History& history, ActionInProgress action,
                                std::size_t index) {
  auto too_late = reject(Code::conflict, "Something has happened since that hit. Undo it first");
  if (history.undo.empty() || !history.undo.back()->restores.actions) return too_late;
  const auto& restores = history.undo.back()->restores;
  auto earlier = draft.game().actions;
  earlier.apply(*restores.actions);
  const auto* was = earlier.find(action.id);
  if (was && was->parts[index].is_applied && was->parts[index].hits()) return too_late;
  draft.emit(Rewound{restores});
  for (std::size_t place = 0; place < action.parts.size(); ++place) {
    if (!was || !was->parts[place].is_applied) action.parts[place].is_applied = false;
  }
  if (action.casting) action.casting->has_taken_hold = was && was->casting->has_taken_hold;
  for (std::size_t place = 0; place < action.smites.size(); ++place)
    action.smites[place].has_taken_hold = was && was->smites.at(place).has_taken_hold;
  if (was) return action;
  const auto& actor = draft.combatant(action.actor_id);
  const auto feature = action.casting ? feature_behind(draft.game(), actor, action.casting->price)
                                      : action_named(draft, actor, action.name);
  if (!feature) return feature.error();
  close_actions(draft, [&](const ActionInProgress& old) { return gives_way(draft, old, action); });
  pay_for(draft, action, *feature);
  end_spent_effects(draft, action.cost.effects);
  return action;
}

// Returns whether it has gone, or can go no further.
bool resume(Draft& draft, const ActionId& id) {
  const auto* stored = draft.game().actions.find(id);
  if (!stored) return false;
  const bool has_actor = draft.game().combatants.find(stored->actor_id) != nullptr;
  if (has_actor && (!stored->can_go_on() || is_waiting(draft, *stored))) return false;
  auto action = *stored;
  if (!has_actor) {
    withdraw_offers(draft, action);
    draft.emit(ActionClosed{id, action.actor_id});
    return true;
  }
  const auto answer = draft.answer_so_far();
  if (const auto ran = run_action(draft, action); !ran)
    draft.emit(ActionNoted{action.actor_id, ran.error().message});
  keep_action(draft, action);
  draft.restore_answer(answer);
  return !action.can_go_on();
}

// Takes the powers that go before an attack out of the command's `with`, and uses them.
Decision use_what_comes_first(Draft& draft, const Combatant& actor, UseAction& command) {
  if (!command.with || command.with->empty()) return {};
  const auto comes_first = [](const Spell& each) {
    return each.trigger == SpellTrigger::before_attack;
  };
  for (const auto& known : spells_of(draft.rules(), draft.game(), actor, comes_first)) {
    const auto is_it = [&](const Name& name) { return is_same_name(name, known.cast.spell); };
    if (std::erase_if(*command.with, is_it) == 0) continue;
    if (auto used = decide(draft, actor, UseAction{actor.id, known.cast.spell}); !used) return used;
  }
  return {};
}

// A disguise would not survive "uses Read Thoughts".
std::optional<std::string> name_for(const Reporter& viewer, const CombatantId& id,
                                    const std::string& action) {
  return viewer.controls(id) || !viewer.is_disguised(id) ? std::optional(action) : std::nullopt;
}

}  // namespace

Decision decide(Draft& draft, const Combatant& target, const UseAction& command) {
  if (names_a_spell(draft, target, command)) {
    auto action = aim_spell(draft, target, command);
    if (!action) return action.error();
    const auto feature = feature_behind(draft.game(), target, action->casting->price);
    if (auto able = check_able(draft, target, feature); !able) return able;
    return begin(draft, std::move(*action), feature);
  }
  const auto feature = action_named(draft, target, command.action);
  if (!feature) return feature.error();
  auto rest = command;
  if (auto readied = use_what_comes_first(draft, target, rest); !readied) return readied;
  auto smites = choose_smites(draft, target, rest);
  if (!smites) return smites.error();
  auto action = aim_action(draft, target, *feature, rest);
  if (!action) return action.error();
  action->smites = std::move(*smites);
  if (auto able = check_able(draft, target, *feature); !able) return able;
  return begin(draft, std::move(*action), *feature);
}

bool can_do_without_library(const UseAction& command, const Rulebook& rules) {
  return !command.creature_id || rules.bestiary.find(*command.creature_id) != nullptr;
}

Decision decide(Draft& draft, const Volley& command) {
  const auto actor_ids = draft.find_combatants(command.combatant_ids);
  if (!actor_ids) return actor_ids.error();
  if (command.target_ids.empty()) return invalid("targetIds", "must name at least one target");
  std::optional<ActionInProgress> whole;
  std::optional<Feature> first;
  std::size_t turn = 0;
  for (const auto& id : *actor_ids) {
    const auto actor = draft.game().combatants.at(id);
    const auto feature = action_named(draft, *actor, command.action);
    if (!feature) return feature.error();
    if (first && *first != *feature)
      return invalid("combatantIds", "must name creatures of one kind");
    const auto& target_id = command.target_ids[turn++ % command.target_ids.size()];
    auto own = aim_action(draft, *actor, *feature,
                          {.target_ids = {target_id},
                           .option = command.option,
                           .with = command.with,
                           .mode = command.mode});
    if (!own) return own.error();
    if (auto able = check_able(draft, *actor, *feature); !able) return able;
    if (whole) whole->parts.insert(whole->parts.end(), own->parts.begin(), own->parts.end());
    if (!whole) whole = std::move(*own);
    first = *feature;
  }
  if (std::ssize(whole->parts) > limits::attacks_per_action)
    return reject(Code::limit_exceeded, "A volley has at most {} attacks",
                  limits::attacks_per_action);
  return begin(draft, std::move(*whole), *first);
}

Decision decide(Draft& draft, const ResolveAction& command) {
  auto action = find_in_progress(draft, command.action_id);
  if (!action) return action.error();
  if (action->is_done()) return reject(Code::conflict, "That action has already been applied");
  withdraw_offers(draft, *action);
  if (command.accept) {
    action->awaits_approval = false;
    auto played = play_on(draft, *action);
    // With no outcome to tell, the step still needs a name.
    if (played && draft.answer().outcomes->empty())
      draft.emit(ActionNoted{action->actor_id, action->name + " goes ahead"});
    return played;
  }
  const bool has_begun = action->casting
                             ? action->casting->has_taken_hold
                             : std::ranges::any_of(action->parts, &ActionPart::is_applied);
  if (!has_begun) refund(draft, *action);
  draft.emit(ActionClosed{action->id, action->actor_id, action->name});
  if (is_starting_to_concentrate(draft, *action)) end_idle_concentration(draft, action->actor_id);
  return {};
}

Decision decide(Draft& draft, const AimAgain& command) {
  auto action = find_in_progress(draft, command.action_id);
  if (!action) return action.error();
  std::vector<ActionPart*> left;
  for (auto& part : action->parts) {
    if (!part.target_id && !part.is_applied && draft.game().combatants.find(part.actor_id))
      left.push_back(&part);
  }
  if (left.empty() || is_waiting(draft, *action))
    return reject(Code::conflict, "That action has no attacks to aim now");
  if (command.target_ids.empty())
    return draft.emit(ActionClosed{action->id, action->actor_id, action->name});
  if (auto aimed = aim_parts(draft, *action, left, command.target_ids, command.rolls); !aimed)
    return aimed;
  for (auto* part : left) part->was_aimed_again = true;
  action->awaits_approval = needs_approval(draft, *action);
  return play_on(draft, std::move(*action));
}

Decision decide(Draft& draft, const History& history, const OverruleAttack& command) {
  auto action = find_in_progress(draft, command.action_id);
  if (!action) return action.error();
  const auto index = static_cast<std::size_t>(command.part.value);
  const auto* old = index < action->parts.size() ? &action->parts[index] : nullptr;
  if (!old || (!old->hits() && old->outcome != PartOutcome::miss))
    return invalid("part", "must be the place of an attack that was rolled, from 0");
  if (!draft.game().combatants.find(*old->target_id))
    return reject(Code::conflict, "Its target has left the fight");
  if (old->hits() == command.hit) return {};
  if (old->is_applied && old->hits()) action = rewind(draft, history, *action, index);
  if (!action) return action.error();

  auto& part = action->parts[index];
  const auto attempt = attempt_for(draft, *action, part);
  if (!attempt) return reject(Code::conflict, "Its attacker has left the fight");
  if (waits_for_defense(draft, part)) withdraw_offers(draft, *action);
  withdraw_prompts(draft, part.actor_id, [](const Prompt& each) { return each.part.has_value(); });
  part.outcome = command.hit ? PartOutcome::hit : PartOutcome::miss;
  part.is_applied = part.target_was_up = false;
  part.is_overruled = true;
  part.doubles_dice = false;
  draft.emit(ActionNoted{part.actor_id,
                         fmt::format("{} is ruled a {}", part.feature, name_of(part.outcome))});
  if (command.hit) roll_damage_of(draft, *attempt, part);
  return play_on(draft, std::move(*action));
}

void resume_actions(Draft& draft) {
  // One that finishes may be the counter that another waited for.
  for (bool has_moved = draft.game().actions.size() > 0; std::exchange(has_moved, false);) {
    const auto all = draft.game().actions;
    for (const auto& each : all) has_moved = resume(draft, each->id) || has_moved;
  }
}

void close_finished_actions(Draft& draft) {
  close_actions(draft, std::not_fn(&ActionInProgress::can_go_on));
}

void evolve(Game& game, const ActionSet& event) { game.actions.put(event.action); }

void evolve(Game& game, const ActionClosed& event) { game.actions.drop(event.action_id); }

void evolve(Combatant& combatant, const TurnUseSet& event) { combatant.turn_use = event.turn_use; }

void evolve(Game& game, const Rewound& event) { apply(game, *event.restores); }

// A hidden creature's action shows only in what it does to those in sight.
void report(Reporter& viewer, const ActionUsed& event) {
  const auto actor = viewer.name_of(event.combatant_id);
  if (!actor) return;
  const auto action = name_for(viewer, event.combatant_id, event.action);
  if (!action || !event.spell_level)
    return viewer.tell(seen::ActionUsed{event.combatant_id, action}, "{} {}", *actor,
                       action ? "uses " + *action : "acts");
  const auto level = viewer.controls(event.combatant_id) ? event.spell_level : std::nullopt;
  viewer.tell(seen::ActionUsed{event.combatant_id, action, true, level}, "{} casts {}{}", *actor,
              *action, level > 0 ? fmt::format(" (level {})", *level) : "");
}

void report(Reporter& viewer, const AttackResolved& event) {
  const auto actor = viewer.name_of(event.combatant_id);
  const auto target = viewer.name_of(event.target_id);
  if (!actor || !target) return;
  const auto action = name_for(viewer, event.combatant_id, event.action);
  const auto* verb = event.outcome == PartOutcome::miss  ? "misses"
                     : event.outcome == PartOutcome::hit ? "hits"
                                                         : "critically hits";
  viewer.tell(seen::AttackResolved{event.combatant_id, event.target_id, action, event.outcome},
              "{} {} {}{}", *actor, verb, *target, action ? " with " + *action : "");
}

void report(Reporter& viewer, const ActionNoted& event) {
  const auto name = viewer.name_of(event.combatant_id);
  if (name && viewer.is_dm())
    viewer.tell(seen::ActionNoted{event.combatant_id, event.text}, "{}: {}", *name, event.text);
}

void report(Reporter& viewer, const ActionSet& event) {
  const auto& action = *event.action;
  const auto name = viewer.name_if_controlled(action.actor_id);
  const auto left = std::ranges::count_if(
      action.parts, [](const ActionPart& part) { return !part.target_id && !part.is_applied; });
  if (!name || (!action.awaits_approval && left == 0)) return;
  const auto state =
      action.awaits_approval ? "waits for the DM" : fmt::format("has {} left to aim", left);
  viewer.tell(seen::ActionChanged{action.id, action.actor_id}, "{}'s {} {}", *name, action.name,
              state);
}

void report(Reporter& viewer, const ActionClosed& event) {
  const auto name = viewer.name_if_controlled(event.combatant_id);
  if (name && event.dropped)
    viewer.tell(seen::ActionChanged{event.action_id, event.combatant_id}, "{}'s {} is dropped",
                *name, *event.dropped);
}

// The action, or the turn's start, is what is told.
void report(Reporter& /*viewer*/, const TurnUseSet& /*event*/) {}

// What is played again is told.
void report(Reporter& /*viewer*/, const Rewound& /*event*/) {}

}  // namespace rk
