#include "core/topics/damage_dice.hpp"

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

std::vector<Damage> dice_for(const Draft& draft, const Attempt& attempt, const ActionPart& part) {
  auto base = attempt.feature.damage;
  for (const auto* rider : riders_of(draft, attempt, part)) {
    if (rider->save || rider->on_success == true) continue;
    if (rider->replaces_damage == true) base.clear();
    add_harm(base, rider->damage);
  }
  if (!attempt.feature.attack || base.empty()) return base;
  for (const auto& each : extra_damage_of(draft, attempt, part)) {
    const auto& modifier = *each.modifier;
    if (!modifier.amount) continue;
    base.push_back({.dice = *modifier.amount,
                    .type = modifier.damage_types.empty() ? base.front().type
                                                          : modifier.damage_types.front()});
  }
  return base;
}

}  // namespace

void add_harm(std::vector<Damage>& damage, const Few<Harm>& harms) {
  for (const auto& harm : harms) damage.push_back({.dice = harm.dice, .type = harm.type});
}

DamageParts rolled_damage(Draft& draft, const Attempt& attempt, const ActionPart& part,
                          const std::vector<Damage>& dice, bool critical) {
  if (dice.empty()) return {};
  const auto actor = draft.game().combatants.at(attempt.actor_id);
  auto parts = roll_damage(draft, &*actor, attempt.feature.name, dice, critical,
                           secrecy_of(draft, attempt, part));
  if (!parts) return {};
  parts->resize(std::min(parts->size(), limits::damage_parts));
  return *parts;
}

DamageParts damage_for(Draft& draft, const Attempt& attempt, const ActionPart& part) {
  const auto dice = dice_for(draft, attempt, part);
  if (!attempt.typed_damage) {
    const bool is_weakened =
        attempt.feature.attack && !draft.combatant(attempt.actor_id).effects.empty() &&
        find_modifier(circumstances_of(draft, attempt, part), ModifierKind::half_damage);
    const auto rolled = rolled_damage(draft, attempt, part, dice, part.doubles_dice);
    return is_weakened ? halved(rolled) : rolled;
  }
  auto typed = *attempt.typed_damage;
  for (auto& each : typed) {
    if (!each.type && !dice.empty()) each.type = dice.front().type;
  }
  return typed;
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
