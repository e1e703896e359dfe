#include "core/topics/damage_dice.hpp"

#include "core/topics/action_costs.hpp"
#include "core/topics/d20.hpp"
#include "core/topics/damage.hpp"
#include "core/topics/draft.hpp"
#include "core/topics/rolls.hpp"

namespace rk {
namespace {

// The attacker's own, and the marks on its target.
std::vector<ActiveModifier> extra_damage_of(const Draft& draft, const Attempt& attempt,
                                            const ActionPart& part) {
  auto found = modifiers_on(circumstances_of(draft, attempt, part));
  std::erase_if(found, [](const ActiveModifier& each) {
    return each.modifier->kind != ModifierKind::damage;
  });
  const auto& target = draft.combatant(*part.target_id);
  if (target.effects.empty()) return found;
  std::ranges::copy_if(
      modifiers_on(as_target(draft, attempt, target)), std::back_inserter(found),
      [](const ActiveModifier& each) { return each.modifier->kind == ModifierKind::marked; });
  return found;
}

Damage added_by(const Modifier& modifier, std::optional<DamageType> type_of_hit) {
  return {.dice = modifier.amount,
          .type = modifier.damage_types.empty() ? type_of_hit : modifier.damage_types.front()};
}

std::vector<Damage> dice_for(const Draft& draft, const Attempt& attempt, const ActionPart& part) {
  auto base = attempt.feature.damage;
  for (const auto* rider : riders_of(draft, attempt, part)) {
    if (rider->save || rider->on_success == true) continue;
    if (rider->replaces_damage == true) base.clear();
    add_harm(base, rider->damage);
  }
  if (!attempt.feature.attack || base.empty()) return base;
  for (const auto& each : extra_damage_of(draft, attempt, part)) {
    if (each.modifier->amount && each.modifier->once_per_turn != true)
      base.push_back(added_by(*each.modifier, base.front().type));
  }
  return base;
}

// What the attacker's traits and effects do to the roll of one hit.
struct Knack {
  DamageLuck luck;
  bool is_weakened = false;
  std::vector<std::pair<std::string, std::optional<Damage>>> once_a_turn;  // by source
};

Knack knack_for(const Draft& draft, const Attempt& attempt, const ActionPart& part,
                std::optional<DamageType> type) {
  Knack knack;
  auto& [kindness, more_critical_dice, takes_best_of_two] = knack.luck;
  for (const auto& each : modifiers_on(circumstances_of(draft, attempt, part))) {
    using enum ModifierKind;
    const auto& modifier = *each.modifier;
    const std::string source(each.source);
    if (modifier.once_per_turn == true) {
      if (was_used_this_turn(draft, draft.combatant(attempt.actor_id), source)) continue;
      if (modifier.kind == best_damage) knack.once_a_turn.emplace_back(source, std::nullopt);
      if (modifier.kind == damage && modifier.amount)
        knack.once_a_turn.emplace_back(source, added_by(modifier, type));
    }
    const int amount = std::clamp(flat_amount_of(modifier), 0, limits::level);
    if (modifier.kind == rerolls_low_damage) kindness.rerolls_up_to = amount;
    if (modifier.kind == raises_low_damage) kindness.at_least = amount;
    if (modifier.kind == critical_dice) more_critical_dice += amount;
    takes_best_of_two = takes_best_of_two || modifier.kind == best_damage;
    knack.is_weakened = knack.is_weakened || modifier.kind == half_damage;
  }
  return knack;
}

}  // namespace

void add_harm(std::vector<Damage>& damage, const Few<Harm>& harms) {
  for (const auto& harm : harms) damage.push_back({.dice = harm.dice, .type = harm.type});
}

DamageParts rolled_damage(Draft& draft, const Attempt& attempt, const ActionPart& part,
                          const std::vector<Damage>& dice, bool critical, const DamageLuck& luck) {
  if (dice.empty()) return {};
  const auto actor = draft.game().combatants.at(attempt.actor_id);
  auto parts = roll_damage(draft, &*actor, attempt.feature.name, dice, critical,
                           secrecy_of(draft, attempt, part), luck);
  if (!parts) return {};
  parts->resize(std::min(parts->size(), limits::damage_parts));
  return *parts;
}

DamageParts damage_for(Draft& draft, const Attempt& attempt, ActionPart& part) {
  const auto dice = dice_for(draft, attempt, part);
  const auto type = dice.empty() ? std::nullopt : dice.front().type;
  const auto knack =
      attempt.feature.attack && !dice.empty() ? knack_for(draft, attempt, part, type) : Knack();
  const auto weakened = [&](const DamageParts& rolled) {
    return knack.is_weakened ? halved(rolled) : rolled;
  };
  auto whole =
      attempt.typed_damage
          ? *attempt.typed_damage
          : weakened(rolled_damage(draft, attempt, part, dice, part.doubles_dice, knack.luck));
  if (attempt.typed_damage) {
    for (auto& each : whole) each.type = each.type ? each.type : type;
  }
  part.extras.clear();
  for (const auto& [source, added] : knack.once_a_turn) {
    auto& extra = part.extras.emplace_back(ExtraDamage{source});
    if (!added || attempt.typed_damage) continue;
    const Attempt by_itself{attempt.actor_id, {.name = source}};
    extra.damage = weakened(rolled_damage(draft, by_itself, part, {*added}, part.doubles_dice));
  }
  return whole;
}

void claim_extras(Draft& draft, ActionPart& part) {
  std::erase_if(part.extras, [&](const ExtraDamage& each) {
    return was_used_this_turn(draft, draft.combatant(part.actor_id), each.source);
  });
  for (const auto& each : part.extras) mark_used_this_turn(draft, part.actor_id, each.source);
}

void spend_extra_damage(Draft& draft, const Attempt& attempt, const ActionPart& part) {
  if (draft.combatant(attempt.actor_id).effects.empty() &&
      draft.combatant(*part.target_id).effects.empty())
    return;
  std::vector<SpentEffect> spent;
  for (const auto& each : extra_damage_of(draft, attempt, part)) {
    if (each.effect && each.modifier->once == true)
      spent.push_back(
          {each.modifier->kind == ModifierKind::marked ? *part.target_id : attempt.actor_id,
           *each.effect});
  }
  if (!spent.empty()) end_spent_effects(draft, spent);
}

}  // namespace rk
