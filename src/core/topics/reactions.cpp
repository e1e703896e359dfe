#include "core/topics/reactions.hpp"

#include "core/actions/known_spells.hpp"
#include "core/actions/modifiers.hpp"
#include "core/actions/repertoire.hpp"
#include "core/table/turn_order.hpp"
#include "core/topics/action_costs.hpp"
#include "core/topics/action_runner.hpp"
#include "core/topics/bosses.hpp"
#include "core/topics/draft.hpp"
#include "core/topics/on_hit.hpp"
#include "core/topics/retries.hpp"
#include "core/topics/saves.hpp"
#include "core/vocabulary/look_up.hpp"

namespace rk {
namespace {

bool can_react(const Draft& draft, const Combatant& owner) {
  const auto stops_it = [](const ActiveModifier& each) {
    using enum ModifierKind;
    const auto kind = each.modifier->kind;
    return kind == incapacitated || kind == no_actions || kind == no_reactions;
  };
  return !owner.reaction_used &&
         std::ranges::none_of(modifiers_on({draft.rules(), draft.game(), owner}), stops_it);
}

// One that would turn this hit into a miss, if its owner can still react.
const Feature* parry_against(const Draft& draft, const Attempt& attempt, const ActionPart& part) {
  const auto& target = draft.combatant(*part.target_id);
  const auto* creature = draft.game().creature_of(target);
  if (!creature || part.outcome != PartOutcome::hit || !part.total ||
      !draft.game().rules().has_condition_rules)
    return nullptr;
  for (const auto& feature : creature->features) {
    const auto& parry = feature.rules().parry;
    if (!parry || (parry->melee_only == true && !is_melee(attempt))) continue;
    if (*part.total < armor_class_against(draft, attempt, target.id) + parry->ac_bonus)
      return can_react(draft, target) ? &feature : nullptr;
  }
  return nullptr;
}

std::vector<KnownSpell> ready_on(const Draft& draft, const Combatant& owner, SpellTrigger trigger) {
  return ready_spells(draft, owner, [&](const Spell& spell) { return spell.trigger == trigger; });
}

bool is_free_to_use(const Draft& draft, const Combatant& owner, const KnownSpell& known) {
  if (known.price.kind == FeatureKind::reaction && !can_react(draft, owner)) return false;
  if (const auto* owned = power_behind(draft.rules(), draft.game(), known.cast))
    return owned->power.once_per_turn != true ||
           !was_used_this_turn(draft, owner, known.cast.spell);
  return !find_modifier({draft.rules(), draft.game(), owner}, ModifierKind::no_spells);
}

bool would_soften(const Modifier& modifier, const ActionPart& part) {
  const auto is_reduced = [&](const DamagePart& each) {
    return modifier.damage_types.empty() || is_among(modifier.damage_types, each.type);
  };
  return part.hits() &&
         (modifier.kind == ModifierKind::halves_hit || modifier.kind == ModifierKind::reduction) &&
         std::ranges::any_of(part.whole_damage(), is_reduced);
}

bool would_stop(const Draft& draft, const CastSpell& shield, const Attempt& attempt,
                const ActionPart& part) {
  // A power answers only an attacker whom its owner can see.
  if (const auto* owned = power_behind(draft.rules(), draft.game(), shield.cast);
      owned &&
      (draft.combatant(part.actor_id).hidden ||
       !holds(owned->power.when, as_target(draft, attempt, draft.combatant(*part.target_id)))))
    return false;
  const auto stops_it = [&](const Modifier& modifier) {
    if (would_soften(modifier, part)) return true;
    if (attempt.spell && is_proof_against(modifier, attempt.feature.name)) return true;
    return modifier.kind == ModifierKind::ac && part.outcome == PartOutcome::hit &&
           part.total <
               armor_class_against(draft, attempt, *part.target_id) + flat_amount_of(modifier);
  };
  return std::ranges::any_of(shield.first_steps(), [&](StepIndex index) {
    const auto feature = shield.feature_of(index);
    return std::ranges::any_of(feature.rules().riders, [&](const Rider& rider) {
      return rider.effect && rider.effect->rules &&
             std::ranges::any_of(rider.effect->rules->modifiers, stops_it);
    });
  });
}

std::optional<Prompt> defense_against(const Draft& draft, const Attempt& attempt,
                                      const ActionPart& part) {
  if (const auto* feature = parry_against(draft, attempt, part))
    return Prompt{.kind = PromptKind::reaction, .label = feature->name};
  if (!part.hits() && (!attempt.spell || attempt.feature.attack)) return std::nullopt;
  for (const auto& known : ready_on(draft, draft.combatant(*part.target_id), SpellTrigger::hit)) {
    if (would_stop(draft, {known.spell, known.cast}, attempt, part))
      return Prompt{.kind = PromptKind::reaction,
                    .label = known.cast.spell,
                    .trigger = SpellTrigger::hit,
                    .other_id = part.actor_id};
  }
  return std::nullopt;
}

// Between two who can see each other.
void offer_answer(Draft& draft, const CombatantId& id, const CombatantId& other_id,
                  SpellTrigger trigger, const std::optional<ActionId>& action_id = std::nullopt) {
  const auto& owner = draft.combatant(id);
  const auto* other = draft.game().combatants.find(other_id);
  if (!other || other->hidden || !owner.opposes(*other)) return;
  const auto is_same = [&](const Prompt& each) {
    return each.trigger == trigger && each.other_id == other_id && each.action_id == action_id;
  };
  const auto ready = ready_on(draft, owner, trigger);
  if (ready.empty() || std::ranges::any_of(owner.prompts, is_same)) return;
  remind(draft, id,
         {.kind = PromptKind::reaction,
          .label = ready.front().cast.spell,
          .trigger = trigger,
          .other_id = other_id,
          .action_id = action_id});
}

void withdraw_everywhere(Draft& draft, const std::function<bool(const Prompt&)>& is_moot) {
  std::vector<CombatantId> ids;
  for (const auto& each : draft.game().combatants) {
    if (std::ranges::any_of(each->prompts, is_moot)) ids.push_back(each->id);
  }
  for (const auto& id : ids) withdraw_prompts(draft, id, is_moot);
}

// Spends the reaction that was offered against this hit, and makes it a miss.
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

Decision use_parry(Draft& draft, const Combatant& owner, const Prompt& offer) {
  draft.emit(PromptClosed{.combatant_id = owner.id, .prompt_id = offer.id});
  for (const auto& stored : draft.game().actions) {
    auto action = *stored;
    const auto part = std::ranges::find_if(action.parts, [&](const ActionPart& each) {
      return each.reaction_offer == offer.id && each.target_id == owner.id && !each.is_applied;
    });
    if (part == action.parts.end()) continue;
    if (auto parried = parry(draft, action, *part); !parried) return parried;
    if (auto ran = run_action(draft, action); !ran) return ran;
    keep_action(draft, action);
    draft.forget_answer();
    break;
  }
  return {};
}

// Casting it closes the offer.
Decision use_spell(Draft& draft, const Combatant& owner, const Prompt& offer,
                   const AnswerPrompt& answer) {
  auto ready = ready_on(draft, owner, *offer.trigger);
  std::ranges::stable_partition(
      ready, [&](const KnownSpell& each) { return is_among(each.levels, answer.slot_level); });
  const auto known = std::ranges::find_if(
      ready, [&](const KnownSpell& each) { return each.cast.spell == offer.label; });
  if (known == ready.end())
    return reject(Code::conflict, "{} can no longer cast {}", draft.name_of(owner), offer.label);
  UseAction command{.combatant_id = owner.id,
                    .action = offer.label,
                    .damage = answer.damage,
                    .slot_level = answer.slot_level.value_or(known->cast.level),
                    .feature = known->price.feature};
  if (offer.trigger != SpellTrigger::hit) {
    command.target_ids = {*offer.other_id};
  } else if (CastSpell{known->spell, known->cast}.form().aim != SpellAim::self) {
    command.target_ids = {owner.id};
  }
  if (auto cast = decide(draft, owner, command); !cast) return cast;
  withdraw_prompts(draft, owner.id, [&](const Prompt& each) { return each.id == offer.id; });
  return {};
}

}  // namespace

std::vector<KnownSpell> ready_spells(const Draft& draft, const Combatant& owner,
                                     const SpellFilter& wanted) {
  std::vector<KnownSpell> ready;
  for (auto& known : spells_of(draft.rules(), draft.game(), owner, wanted)) {
    const auto level = std::ranges::find_if(
        known.levels, [&](int each) { return can_pay(draft, owner, known.price_at(each)); });
    if (level == known.levels.end() || !is_free_to_use(draft, owner, known)) continue;
    known.cast.level = *level;
    ready.push_back(std::move(known));
  }
  return ready;
}

bool offer_defense(Draft& draft, const Attempt& attempt, ActionPart& part) {
  if (part.is_overruled) return false;
  if (part.reaction_offer) return waits_for_defense(draft, part);
  auto offer = defense_against(draft, attempt, part);
  if (!offer) return false;
  remind(draft, *part.target_id, std::move(*offer));
  part.reaction_offer = draft.combatant(*part.target_id).prompts.back().id;
  return true;
}

bool waits_for_defense(const Draft& draft, const ActionPart& part) {
  const auto* target = part.reaction_offer && part.can_go_on()
                           ? draft.game().combatants.find(*part.target_id)
                           : nullptr;
  return target && std::ranges::count(target->prompts, *part.reaction_offer, &Prompt::id) > 0;
}

void offer_counters(Draft& draft, ActionInProgress& action) {
  auto& casting = *action.casting;
  if (std::exchange(casting.was_offered, true) || casting.is_again || casting.cast.power_of) return;
  // The attack that it answers has waited once already.
  const auto spell = look_up(draft.rules(), draft.game(), casting.cast);
  if (!spell || spell->spell->trigger == SpellTrigger::hit) return;
  const Game start = draft.game();
  for (const auto* each : turn_order(start, Order::shown)) {
    if (!each->hidden)
      offer_answer(draft, each->id, action.actor_id, SpellTrigger::sees_spell, action.id);
  }
}

bool waits_for_counter(const Draft& draft, const ActionInProgress& action) {
  if (!action.has_yet_to_take_hold()) return false;
  const auto is_about_it = [&](const Prompt& prompt) {
    return prompt.action_id == action.id ||
           (prompt.stakes && prompt.stakes->on_failure.dispel &&
            prompt.stakes->on_failure.dispel->action_id == action.id);
  };
  const auto counters_it = [&](const Shared<ActionInProgress>& other) {
    return other->casting && other->casting->answered_id == action.id && other->can_go_on();
  };
  return std::ranges::any_of(draft.game().actions, counters_it) ||
         std::ranges::any_of(draft.game().combatants, [&](const Shared<Combatant>& each) {
           return std::ranges::any_of(each->prompts, is_about_it);
         });
}

std::optional<ActionId> casting_to_counter(const Draft& draft, const Combatant& reactor,
                                           const CombatantId& target_id) {
  for (const auto& prompt : reactor.prompts) {
    if (prompt.action_id && !prompt.part && prompt.other_id == target_id) return prompt.action_id;
  }
  for (const auto& action : draft.game().actions) {
    if (action->actor_id == target_id && action->has_yet_to_take_hold() &&
        !action->casting->is_again && !action->casting->cast.power_of)
      return action->id;
  }
  return std::nullopt;
}

void offer_retort(Draft& draft, const CombatantId& id, const CombatantId& attacker_id,
                  const std::optional<HitPoints>& before) {
  if (draft.combatant(id).hit_points != before)
    offer_answer(draft, id, attacker_id, SpellTrigger::damaged);
}

Decision answer_reaction(Draft& draft, const Combatant& owner, const Prompt& offer,
                         const AnswerPrompt& answer) {
  if (!answer.use.value_or(answer.success != false))
    return draft.emit(PromptClosed{owner.id, offer.id, offer.label});
  if (offer.hit) return take_offer_on_hit(draft, owner, offer, answer);
  if (offer.part) return retry_attack(draft, owner, offer, answer);
  return offer.trigger ? use_spell(draft, owner, offer, answer) : use_parry(draft, owner, offer);
}

void withdraw_offers(Draft& draft, const ActionInProgress& action) {
  for (const auto& part : action.parts) {
    if (waits_for_defense(draft, part))
      draft.emit(PromptClosed{.combatant_id = *part.target_id, .prompt_id = *part.reaction_offer});
  }
  if (action.has_yet_to_take_hold())
    withdraw_everywhere(draft, [&](const Prompt& prompt) { return prompt.action_id == action.id; });
}

void withdraw_offers_against(Draft& draft, const CombatantId& id) {
  withdraw_everywhere(draft, [&](const Prompt& prompt) {
    return prompt.other_id == id && prompt.trigger != SpellTrigger::hit;
  });
}

void withdraw_retorts(Draft& draft) {
  withdraw_everywhere(draft, [](const Prompt& prompt) {
    return prompt.trigger == SpellTrigger::damaged || prompt.follows_own_attack();
  });
}

}  // namespace rk
