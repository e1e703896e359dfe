#include "core/topics/protections.hpp"

#include "core/topics/draft.hpp"
#include "core/topics/effects.hpp"
#include "core/topics/figures.hpp"
#include "core/topics/resolution.hpp"
#include "core/topics/rolls.hpp"
#include "core/vocabulary/look_up.hpp"

namespace rk {
namespace {

constexpr int decoy_die = 6;
constexpr int decoy_takes_it_from = 3;
constexpr int lure_die = 20;
constexpr int lure_base_ac = 10;

// A copy, since the first emit ends the life of the modifier.
struct Guard {
  Modifier modifier;
  Effect effect;
};

std::optional<Guard> find_guard(const Draft& draft, const Attempt& attempt, const CombatantId& id,
                                ModifierKind kind) {
  const auto found = find_modifier({draft.rules(),
                                    draft.game(),
                                    draft.combatant(id),
                                    &draft.combatant(attempt.actor_id),
                                    {},
                                    true,
                                    is_melee(attempt)},
                                   kind);
  return found && found->effect ? std::optional(Guard{*found->modifier, *found->effect})
                                : std::nullopt;
}

bool is_warded_off(Draft& draft, const Attempt& attempt, const Guard& ward) {
  if (!ward.effect.spell || ward.modifier.abilities.empty()) return false;
  const auto attacker = draft.game().combatants.at(attempt.actor_id);
  const auto ability = ward.modifier.abilities.front();
  const auto rolled = roll_test(draft, attacker->id,
                                {.kind = D20Test::save,
                                 .ability = ability,
                                 .modifier = save_modifier(draft, *attacker, ability),
                                 .is_magical = true});
  announce(
      draft, *attacker,
      record_of(RollKind::save,
                fmt::format("{} save against {}", name_of(ability), ward.effect.name), rolled));
  return rolled.fails || rolled.roll.total < (*ward.effect.spell)->cast.dc;
}

Roll roll_for_images(Draft& draft, const CombatantId& id, const Guard& images, DiceTerm dice) {
  auto rolled = roll({dice}, draft.dice());
  const auto label =
      fmt::format("{} ({} left)", images.effect.name, flat_amount_of(images.modifier));
  announce(draft, draft.combatant(id), {.label = label, .rolls = {rolled}},
           images.effect.secret ? std::optional(true) : std::nullopt);
  return rolled;
}

void lose_an_image(Draft& draft, const CombatantId& id, Guard images) {
  const int left = flat_amount_of(images.modifier) - 1;
  if (left <= 0) return end_spent_effects(draft, {{id, images.effect}});
  for (auto& modifier : images.effect.rules->edit().modifiers) {
    if (modifier == images.modifier) modifier.amount = DiceText(std::to_string(left));
  }
  draft.emit(EffectSet{id, std::move(images.effect)});
}

int images_of(const Guard& images) {
  return std::clamp(flat_amount_of(images.modifier), 1, limits::dice_per_roll);
}

bool is_lured(Draft& draft, const ActionPart& part, const Guard& lures) {
  const auto& id = *part.target_id;
  const int images = images_of(lures);
  if (roll_for_images(draft, id, lures, {.sides = lure_die}).total <=
      lure_die - lure_die * images / (images + 1))
    return false;
  if (part.total >= lure_base_ac + ability_modifier_of(draft, draft.combatant(id), Ability::DEX))
    lose_an_image(draft, id, lures);
  return true;
}

bool hits_a_decoy(Draft& draft, const CombatantId& id, const Guard& decoys) {
  if (roll_for_images(draft, id, decoys, {.count = images_of(decoys), .sides = decoy_die}).total <
      decoy_takes_it_from)
    return false;
  lose_an_image(draft, id, decoys);
  return true;
}

bool is_turned_aside(Draft& draft, const Attempt& attempt, const ActionPart& part) {
  const auto& id = *part.target_id;
  if (const auto ward = find_guard(draft, attempt, id, ModifierKind::ward);
      ward && is_warded_off(draft, attempt, *ward))
    return true;
  if (const auto lures = find_guard(draft, attempt, id, ModifierKind::lures))
    return is_lured(draft, part, *lures);
  const auto decoys = find_guard(draft, attempt, id, ModifierKind::decoys);
  return decoys && part.hits() && hits_a_decoy(draft, id, *decoys);
}

}  // namespace

void guard_against(Draft& draft, const Attempt& attempt, ActionPart& part) {
  if (part.is_overruled || draft.combatant(*part.target_id).effects.empty()) return;
  if (is_turned_aside(draft, attempt, part)) part.outcome = PartOutcome::miss;
}

DamageParts softened(Draft& draft, const Attempt& attempt, const CombatantId& target_id,
                     DamageParts parts) {
  if (draft.combatant(target_id).effects.empty()) return parts;
  const auto dodge = find_guard(draft, attempt, target_id, ModifierKind::halves_hit);
  if (!dodge) return parts;
  if (dodge->modifier.once == true) end_spent_effects(draft, {{target_id, dodge->effect}});
  return halved(parts);
}

DamageParts reduced(Draft& draft, const CombatantId& id, DamageParts parts,
                    const ActiveModifier& reduction) {
  const auto& types = reduction.modifier->damage_types;
  const auto part = std::ranges::find_if(
      parts, [&](const DamagePart& each) { return types.empty() || is_among(types, each.type); });
  const auto dice = parse_dice(reduction.modifier->amount.value_or("0"));
  const auto turn = draft.turn_stamp();
  if (part == parts.end() || !dice || !reduction.effect) return parts;
  auto effect = *reduction.effect;
  if (turn && effect.last_used && **effect.last_used == *turn) return parts;
  const bool is_for_once = reduction.modifier->once == true;
  const auto rolled = roll(*dice, draft.dice());
  part->amount = std::clamp(part->amount - rolled.total, 0, part->amount.value);
  announce(draft, draft.combatant(id), {.label = effect.name, .rolls = {rolled}},
           effect.secret ? std::optional(true) : std::nullopt);
  if (is_for_once) end_spent_effects(draft, {{id, effect}});
  if (!turn || is_for_once) return parts;
  effect.last_used = *turn;
  draft.emit(EffectSet{id, std::move(effect)});
  return parts;
}

bool spend_death_ward(Draft& draft, const CombatantId& id) {
  const auto ward =
      find_modifier({draft.rules(), draft.game(), draft.combatant(id)}, ModifierKind::death_ward);
  if (ward && ward->effect) end_spent_effects(draft, {{id, *ward->effect}});
  return ward.has_value();
}

}  // namespace rk
