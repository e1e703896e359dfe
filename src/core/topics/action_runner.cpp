#include "core/topics/action_runner.hpp"

#include "core/actions/modifiers.hpp"
#include "core/actions/repertoire.hpp"
#include "core/topics/draft.hpp"

namespace rk {
namespace {

// One that would turn this hit into a miss, if its owner can still react.
const Feature* parry_against(const Draft& draft, const Attempt& attempt, const ActionPart& part) {
  const auto& target = draft.combatant(*part.target_id);
  const auto* creature = draft.game().creature_of(target);
  if (!creature || part.outcome != PartOutcome::hit || !part.total || target.reaction_used ||
      !draft.game().rules().has_condition_rules)
    return nullptr;
  for (const auto& feature : creature->features) {
    const auto& parry = feature.rules().parry;
    if (!parry || (parry->melee_only == true && !is_melee(attempt))) continue;
    if (*part.total >= armor_class_against(draft, attempt, target.id) + parry->ac_bonus) continue;
    const Circumstances now{draft.rules(), draft.game(), target};
    const auto is_under = [&](ModifierKind kind) { return find_modifier(now, kind).has_value(); };
    if (is_under(ModifierKind::incapacitated) || is_under(ModifierKind::no_actions) ||
        is_under(ModifierKind::no_reactions))
      return nullptr;
    return &feature;
  }
  return nullptr;
}

bool offer_reaction(Draft& draft, const Attempt& attempt, ActionPart& part) {
  if (part.reaction_offer) return waits_for_reaction(draft, part);
  const auto* feature = parry_against(draft, attempt, part);
  if (!feature) return false;
  remind(draft, *part.target_id, {.kind = PromptKind::reaction, .label = feature->name});
  part.reaction_offer = draft.combatant(*part.target_id).prompts.back().id;
  return true;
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

}  // namespace

std::optional<Attempt> attempt_for(const Draft& draft, const ActionInProgress& action,
                                   const ActionPart& part) {
  const auto* actor = draft.game().combatants.find(part.actor_id);
  auto feature =
      actor ? find_action(draft.rules(), draft.game(), *actor, part.feature) : std::nullopt;
  if (!feature) return std::nullopt;
  return Attempt{part.actor_id,     std::move(*feature), action.option,
                 action.situations, action.mode,         action.typed_damage};
}

Decision run_action(Draft& draft, ActionInProgress& action) {
  std::optional<Attempt> attempt;
  std::optional<DamageParts> shared_damage;
  for (auto& part : action.parts) {
    if (part.is_applied || !part.target_id) continue;
    if (!attempt || attempt->actor_id != part.actor_id || attempt->feature.name != part.feature) {
      attempt = attempt_for(draft, action, part);
      shared_damage.reset();
    }
    if (!attempt || has_lost_its_target(draft, *attempt, part) ||
        is_out_of_reach(draft, action, *attempt, part)) {
      const bool can_be_aimed_again =
          attempt && (attempt->feature.attack || part.feature != action.name);
      part = {
          .actor_id = part.actor_id, .feature = part.feature, .is_applied = !can_be_aimed_again};
      continue;
    }
    if (!part.is_rolled)
      std::ranges::move(roll_part(draft, *attempt, part, shared_damage),
                        std::back_inserter(action.cost.effects));
    if (action.awaits_approval) {
      // Also for a miss, or its player would know the outcome before the DM has ruled.
      if (attempt->feature.attack) roll_damage_of(draft, *attempt, part);
      continue;
    }
    if (offer_reaction(draft, *attempt, part)) break;
    if (auto applied = apply_part(draft, *attempt, part); !applied) return applied;
    show_manual_part(draft, action, *attempt, part);
  }
  return {};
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
}

bool waits_for_reaction(const Draft& draft, const ActionPart& part) {
  const auto* target = part.target_id && part.reaction_offer && !part.is_applied
                           ? draft.game().combatants.find(*part.target_id)
                           : nullptr;
  return target && std::ranges::count(target->prompts, *part.reaction_offer, &Prompt::id) > 0;
}

Decision parry(Draft& draft, const ActionInProgress& action, ActionPart& part) {
  const auto attempt = attempt_for(draft, action, part);
  const auto* offered = attempt ? parry_against(draft, *attempt, part) : nullptr;
  if (!offered) return reject(Code::conflict, "That reaction can no longer turn the hit");
  const Feature feature = *offered;
  const auto owner_id = *part.target_id;
  draft.emit(ActionUsed{owner_id, feature.name});
  spend_for(draft, owner_id, feature);
  part.outcome = PartOutcome::miss;
  if (auto applied = apply_part(draft, *attempt, part); !applied) return applied;
  const auto& name = feature.rules().parry->riposte;
  auto riposte = name ? find_action(draft.rules(), draft.game(), draft.combatant(owner_id), *name)
                      : std::nullopt;
  return riposte ? resolve_at_once(draft, {owner_id, std::move(*riposte)}, {part.actor_id})
                 : Decision();
}

}  // namespace rk
