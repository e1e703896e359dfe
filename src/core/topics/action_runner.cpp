#include "core/topics/action_runner.hpp"

#include "core/actions/modifiers.hpp"
#include "core/actions/repertoire.hpp"
#include "core/topics/casting.hpp"
#include "core/topics/concentration.hpp"
#include "core/topics/draft.hpp"
#include "core/topics/on_hit.hpp"
#include "core/topics/reactions.hpp"
#include "core/topics/retries.hpp"

namespace rk {
namespace {

// A shield that was raised after the roll counts against it.
void judge_again(const Draft& draft, const Attempt& attempt, ActionPart& part) {
  if (part.outcome != PartOutcome::hit || part.is_overruled || !draft.game().rules().has_spells ||
      !draft.combatant(*part.target_id).reaction_used)
    return;
  if (part.total < armor_class_against(draft, attempt, *part.target_id))
    part.outcome = PartOutcome::miss;
}

// One who has let an offer pass isn't asked again for each dart.
bool has_declined(const ActionInProgress& action, const Attempt& attempt, const ActionPart& part) {
  return !attempt.feature.attack && std::ranges::any_of(action.parts, [&](const ActionPart& each) {
    return each.is_applied && each.reaction_offer && each.target_id == part.target_id;
  });
}

// Its attack is left over, to be aimed again and rolled afresh.
bool has_lost_its_target(const Draft& draft, const Attempt& attempt, const ActionPart& part) {
  const auto* target = draft.game().combatants.find(*part.target_id);
  return !target || (attempt.feature.attack && part.target_was_up && target->is_down());
}

// A later step of a multiattack may need what an earlier one failed to bring about.
bool is_out_of_reach(const Draft& draft, const ActionInProgress& action, const Attempt& attempt,
                     const ActionPart& part) {
  if (part.is_rolled || action.awaits_approval || part.feature == action.parts.front().feature ||
      part.was_aimed_again)
    return false;
  return !holds(attempt.feature.rules().requirement,
                {draft.rules(), draft.game(), draft.combatant(part.actor_id),
                 &draft.combatant(*part.target_id)});
}

void show_manual_part(Draft& draft, const ActionInProgress& action, const Attempt& attempt,
                      const ActionPart& part) {
  const auto& feature = attempt.feature;
  const auto text =
      feature.automation ? std::optional<std::string>(feature.rules().manual) : feature.text;
  if (!text || (feature.attack && !part.hits())) return;
  const auto has_shown_it = [&](const ActionPart& each) {
    return &each != &part && each.is_applied && each.feature == part.feature &&
           (!feature.attack || each.hits());
  };
  if (std::ranges::none_of(action.parts, has_shown_it))
    draft.emit(ActionNoted{part.actor_id, fmt::format("{}. {}", feature.name, *text)});
}

// An attack or a later step can be aimed again. Anything else is over.
void drop_target(ActionPart& part, const ActionInProgress& action,
                 const std::optional<Attempt>& attempt) {
  const bool can_be_aimed_again =
      attempt && (attempt->feature.attack || part.feature != action.name);
  part = {.actor_id = part.actor_id,
          .feature = part.feature,
          .is_applied = !can_be_aimed_again,
          .step = part.step};
}

void roll_or_judge_again(Draft& draft, ActionInProgress& action, const Attempt& attempt,
                         ActionPart& part, std::optional<DamageParts>& shared_damage) {
  if (part.is_rolled) {
    judge_again(draft, attempt, part);
    if (!attempt.feature.attack) shared_damage = part.damage;
  } else {
    std::ranges::move(roll_part(draft, attempt, part, shared_damage),
                      std::back_inserter(action.cost.effects));
  }
}

Decision run_parts(Draft& draft, ActionInProgress& action) {
  std::optional<Attempt> attempt;
  std::optional<DamageParts> shared_damage;
  for (auto& part : action.parts) {
    if (!part.can_go_on()) continue;
    if (!attempt || !attempt->is_for(part)) {
      attempt = attempt_for(draft, action, part);
      shared_damage.reset();
    }
    if (!attempt || has_lost_its_target(draft, *attempt, part) ||
        is_out_of_reach(draft, action, *attempt, part)) {
      drop_target(part, action, attempt);
      continue;
    }
    roll_or_judge_again(draft, action, *attempt, part, shared_damage);
    if (action.awaits_approval) {
      // Also for a miss, or its player would know the outcome before the DM has ruled.
      if (attempt->feature.attack) roll_damage_of(draft, *attempt, part);
      continue;
    }
    if (!has_declined(action, *attempt, part) && offer_defense(draft, *attempt, part)) break;
    if (auto applied = apply_part(draft, *attempt, part); !applied) return applied;
    show_manual_part(draft, action, *attempt, part);
    offer_retries(draft, action, part);
    if (auto followed = follow_hit(draft, action, *attempt, part); !followed) return followed;
  }
  return {};
}

// Dice that were rolled at the table are those of the first step that deals damage.
bool takes_typed_damage(const ActionInProgress& action, const SpellAtWork& spell) {
  const auto first = std::ranges::find_if(
      action.parts, [&](const ActionPart& part) { return deals_damage(spell.step(part.step)); });
  return first != action.parts.end() && first->step == spell.index;
}

}  // namespace

std::optional<Attempt> attempt_for(const Draft& draft, const ActionInProgress& action,
                                   const ActionPart& part) {
  const auto* actor = draft.game().combatants.find(part.actor_id);
  if (!actor) return std::nullopt;
  std::optional<Attempt> attempt;
  if (action.casting) {
    attempt = attempt_of(draft, part.actor_id, *action.casting, part.step);
  } else if (auto feature = find_action(draft.rules(), draft.game(), *actor, part.feature)) {
    attempt = {part.actor_id, std::move(*feature), action.option};
  }
  if (!attempt) return attempt;
  attempt->situations = action.situations;
  attempt->mode = action.mode;
  if (!attempt->spell || takes_typed_damage(action, *attempt->spell))
    attempt->typed_damage = action.typed_damage;
  return attempt;
}

Decision run_action(Draft& draft, ActionInProgress& action) {
  if (action.has_yet_to_take_hold() && !action.awaits_approval) {
    offer_counters(draft, action);
    if (waits_for_counter(draft, action)) return {};
    take_hold(draft, action);
  }
  const auto outer = draft.casting_now;
  if (is_starting_to_concentrate(draft, action)) draft.casting_now = action.actor_id;
  auto ran = run_parts(draft, action);
  draft.casting_now = outer;
  return ran;
}

bool is_starting_to_concentrate(const Draft& draft, const ActionInProgress& action) {
  return action.casting && action.casting->has_taken_hold &&
         starts_concentration(draft, *action.casting);
}

void keep_action(Draft& draft, const ActionInProgress& action) {
  const auto is_attack = [](const ActionPart& part) {
    return part.hits() || part.outcome == PartOutcome::miss;
  };
  const auto* stored = draft.game().actions.find(action.id);
  if (!action.is_done() || std::ranges::any_of(action.parts, is_attack)) {
    if (!stored || *stored != action) draft.emit(ActionSet{action});
  } else if (stored) {
    draft.emit(ActionClosed{action.id, action.actor_id});
  }
  if (is_starting_to_concentrate(draft, action)) end_idle_concentration(draft, action.actor_id);
}

}  // namespace rk
