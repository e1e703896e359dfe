#include "core/topics/attempt.hpp"

#include "core/actions/repertoire.hpp"
#include "core/topics/draft.hpp"
#include "core/topics/figures.hpp"

namespace rk {
namespace {

constexpr int armor_class_if_unknown = 10;

const Option* option_of(const Attempt& attempt) {
  const auto* named = find_option(attempt.feature, attempt.option);
  return named ? named : find_option(attempt.feature, {});
}

}  // namespace

Attempt attempt_at(const CombatantId& caster_id, SpellAtWork spell) {
  auto feature = spell.feature_of(spell.index);
  return {.actor_id = caster_id, .feature = std::move(feature), .spell = std::move(spell)};
}

bool affects(const Draft& draft, const Attempt& attempt, const CombatantId& target_id) {
  if (!attempt.spell) return true;
  const auto& target = draft.combatant(target_id);
  const auto shields_it = [&](const ActiveModifier& each) {
    return is_proof_against(*each.modifier, attempt.feature.name);
  };
  return holds(attempt.feature.rules().requirement,
               {draft.rules(), draft.game(), draft.combatant(attempt.actor_id), &target,
                attempt.situations}) &&
         std::ranges::none_of(modifiers_on(as_target(draft, attempt, target)), shields_it);
}

bool is_melee(const Attempt& attempt) {
  const auto* option = option_of(attempt);
  return attempt.feature.attack && attempt.feature.attack->kind != AttackKind::ranged &&
         !(option && option->is_ranged == true);
}

const Few<Name>& tags_of(const Attempt& attempt) {
  return tags_of(attempt.feature, option_of(attempt));
}

int armor_class_against(const Draft& draft, const Attempt& attempt, const CombatantId& target_id) {
  auto target = draft.game().combatants.at(target_id);
  if (!target->ac) target.edit().ac = armor_class_if_unknown;
  return *armor_class_of(as_target(draft, attempt, *target));
}

bool is_magical(const Attempt& attempt) { return attempt.feature.rules().is_magical == true; }

Circumstances as_target(const Draft& draft, const Attempt& attempt, const Combatant& target) {
  return {draft.rules(),
          draft.game(),
          target,
          &draft.combatant(attempt.actor_id),
          attempt.situations,
          true,
          is_melee(attempt),
          false,
          is_magical(attempt),
          {},
          tags_of(attempt)};
}

Circumstances circumstances_of(const Draft& draft, const Attempt& attempt, const ActionPart& part) {
  return {draft.rules(),
          draft.game(),
          draft.combatant(attempt.actor_id),
          &draft.combatant(*part.target_id),
          attempt.situations,
          false,
          attempt.feature.attack ? std::optional(is_melee(attempt)) : std::nullopt,
          part.mode == RollMode::advantage,
          is_magical(attempt),
          {},
          tags_of(attempt),
          part.mode == RollMode::disadvantage};
}

std::vector<const Rider*> riders_of(const Draft& draft, const Attempt& attempt,
                                    const ActionPart& part) {
  std::vector<const Rider*> riders;
  const auto now = circumstances_of(draft, attempt, part);
  const auto* option = option_of(attempt);
  for (const auto* list : {&attempt.feature.rules().riders, option ? &option->riders : nullptr}) {
    if (!list) continue;
    for (const auto& rider : *list) {
      if (holds(rider.when, now)) riders.push_back(&rider);
    }
  }
  return riders;
}

std::optional<bool> secrecy_of(const Draft& draft, const Attempt& attempt, const ActionPart& part) {
  const bool is_secret = attempt.is_triggered || (draft.combatant(*part.target_id).hidden &&
                                                  part.target_id != attempt.actor_id);
  return is_secret ? std::optional(true) : std::nullopt;
}

}  // namespace rk
