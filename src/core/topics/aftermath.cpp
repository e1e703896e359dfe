#include "core/topics/aftermath.hpp"

#include "core/actions/modifiers.hpp"
#include "core/topics/bosses.hpp"
#include "core/topics/cures.hpp"
#include "core/topics/draft.hpp"
#include "core/topics/durations.hpp"
#include "core/topics/lasting_spells.hpp"
#include "core/topics/protections.hpp"
#include "core/topics/rests.hpp"
#include "core/topics/shapes.hpp"
#include "core/vocabulary/look_up.hpp"

namespace rk {
namespace {

constexpr const char* drained = "Drained";

std::optional<Expiry> expiry_from(const Draft& draft, const Infliction& infliction,
                                  const CombatantId& actor_id, const CombatantId& target_id) {
  const auto now = draft.turn_now();
  const auto next = [&](const CombatantId& id, Edge edge) {
    Expiry expiry{.until = {id, edge}};
    if (now) expiry.from_round = next_round_of(draft.game(), draft.combatant(id), *now);
    return expiry;
  };
  if (infliction.ends == Ending::this_turn_end && now) {
    return Expiry{
        .until = {now->active_id, Edge::end}, .turns_to_begin = 0, .from_round = now->round + 1};
  }
  if (const auto ends = infliction.ends) {
    const bool is_actors = ends == Ending::actor_turn_start || ends == Ending::actor_turn_end;
    const bool is_end = ends == Ending::actor_turn_end || ends == Ending::target_turn_end;
    return next(is_actors ? actor_id : target_id, is_end ? Edge::end : Edge::start);
  }
  if (!infliction.rounds) return std::nullopt;
  auto expiry = next(now ? now->active_id : target_id, Edge::start);
  expiry.turns_to_begin = *infliction.rounds + (now ? 0 : 1);
  expiry.rounds_shown = infliction.rounds;
  return expiry;
}

int rolled(Draft& draft, const std::optional<DiceText>& dice) {
  if (!dice) return 0;
  const auto terms = parse_dice(*dice);
  return terms ? std::clamp(roll(*terms, draft.dice()).total, 0, limits::hit_points) : 0;
}

bool is_immune(const Draft& draft, const CombatantId& id, const Effect& effect,
               std::optional<Condition> condition) {
  if (!condition) return false;
  const auto& target = draft.combatant(id);
  const auto* creature = draft.game().creature_of(target);
  if (creature && is_among(creature->condition_immunities, condition)) return true;
  const auto* source = effect.source_id ? draft.game().combatants.find(*effect.source_id) : nullptr;
  return std::ranges::any_of(modifiers_on({draft.rules(), draft.game(), target, source}),
                             [&](const ActiveModifier& each) {
                               return each.modifier->kind == ModifierKind::condition_immunity &&
                                      is_among(each.modifier->conditions, condition);
                             });
}

void inflict(Draft& draft, const CombatantId& id, Effect effect) {
  if (is_immune(draft, id, effect, effect.condition)) {
    draft.emit(ActionNoted{id, fmt::format("immune to being {}", name_of(*effect.condition))});
    return;
  }
  if (!effect.its_rules().conditions.empty())
    std::erase_if(effect.rules->edit().conditions,
                  [&](Condition each) { return is_immune(draft, id, effect, each); });
  if (const auto put = put_effect(draft, id, std::move(effect)); !put)
    draft.warn_about(id, put.error().message);
}

// Of two castings of one spell only the stronger counts. The hit points rise with the maximum.
void raise_max_hp(Draft& draft, const CombatantId& id, const Effect& effect) {
  const auto target = draft.game().combatants.at(id);
  const auto is_like = [&](const Effect& each) {
    return each.max_hp_change && each.spell_name() == effect.spell_name();
  };
  const auto old = std::ranges::find_if(target->effects, is_like);
  if (old != target->effects.end() && old->max_hp_change > effect.max_hp_change) return;
  if (old != target->effects.end() && !old->is_same_as(effect))
    end_spent_effects(draft, {{id, *old}});
  inflict(draft, id, effect);
  const auto& was = target->hit_points;
  if (const auto now = draft.combatant(id).hit_points; was && now)
    heal(draft, id, was->current + (now->max - was->max) - now->current);
}

void transform(Draft& draft, const CombatantId& id, const Effect& effect,
               const std::optional<Shared<Creature>>& creature) {
  drop_shape(draft, id);
  if (!creature || draft.combatant(id).is_down()) return;
  inflict(draft, id, effect);
  if (find_effect(draft.combatant(id), effect)) take_shape(draft, id, *creature, *effect.shape);
}

void give_back(Draft& draft, const CombatantId& id, const Aftermath& aftermath) {
  for (const auto& [counter, uses] : aftermath.uses) spend_use(draft, id, counter, -uses);
  const auto target = draft.game().combatants.at(id);
  // With none spent there is nothing to give back.
  if (aftermath.slot)
    std::ignore = decide(draft, *target, ChangeSpellSlots{id, *aftermath.slot, 1});
  if (!aftermath.gives_action || !target->turn_use) return;
  auto use = *target->turn_use;
  use.action = false;
  use.attacks_left.reset();
  draft.emit(TurnUseSet{id, std::move(use)});
}

void tire(Draft& draft, const CombatantId& id, int levels) {
  const int level =
      std::min(exhaustion_of(draft.combatant(id)) + levels, limits::exhaustion_levels);
  inflict(draft, id,
          {.name = std::string(name_of(Condition::exhaustion)),
           .condition = Condition::exhaustion,
           .level = level});
}

}  // namespace

std::string public_label_of(const Draft& draft, const Cause& cause) {
  const auto& actor = draft.combatant(cause.actor_id);
  return actor.hidden || actor.cover_name ? "an effect" : cause.feature;
}

Effect effect_from(const Draft& draft, const Infliction& infliction, const Cause& cause,
                   const CombatantId& target_id) {
  const auto label = public_label_of(draft, cause);
  const bool may_be_named =
      infliction.name &&
      (label == cause.feature || infliction.on_actor == true || cause.actor_id == target_id);
  Effect effect{.condition = infliction.condition,
                .expiry = expiry_from(draft, infliction, cause.actor_id, target_id),
                .source_id = cause.actor_id,
                .rules = infliction.rules};
  effect.name = may_be_named           ? std::string(*infliction.name)
                : infliction.condition ? std::string(name_of(*infliction.condition))
                                       : label;
  if (const auto& save =
          infliction.repeats_save == true && cause.save ? cause.save : infliction.save_to_end)
    effect.save_to_end = {save->ability, save->dc};
  if (!cause.spell || (!infliction.name && !infliction.shape)) return effect;
  effect.spell = SpellTie{cause.spell->cast};
  effect.shape = infliction.shape;
  if (infliction.for_spell == true && cause.spell->concentrates())
    effect.concentration_of = cause.actor_id;
  return effect;
}

void add_rider(Draft& draft, Aftermath& aftermath, const Rider& rider, const Cause& cause,
               const CombatantId& target_id) {
  if (const auto& infliction = rider.effect) {
    auto& list = infliction->on_actor == true ? aftermath.effects_on_source : aftermath.effects;
    list.push_back(effect_from(draft, *infliction, cause, target_id));
  }
  aftermath.healing += rolled(draft, rider.healing);
  aftermath.temp_hp = std::max(aftermath.temp_hp, rolled(draft, rider.temp_hp));
  aftermath.max_hp_loss += rolled(draft, rider.max_hp_loss);
  if (rider.exhaustion) aftermath.exhaustion += *rider.exhaustion;
  aftermath.drops_to_zero = aftermath.drops_to_zero || rider.drops_to_zero == true;
  aftermath.kills = aftermath.kills || rider.kills == true;
  aftermath.breaks_concentration =
      aftermath.breaks_concentration || rider.breaks_concentration == true;
  aftermath.gives_action = aftermath.gives_action || rider.gives_action == true;
  if (rider.note) aftermath.notes.push_back(*rider.note);
  if (rider.cure) aftermath.cures.push_back(*rider.cure);
  const auto* spell = cause.spell;
  if (!spell) return;
  if (rider.effect && rider.effect->shape) aftermath.shape = spell->creature;
  if (rider.ends_spell == true) aftermath.ends_spell = {cause.actor_id, spell->cast.spell};
  if (rider.dispels)
    aftermath.dispel = {*rider.dispels, cause.actor_id, spell->cast.level, spell->cast.modifier,
                        spell->answered_id};
}

void befall(Draft& draft, const CombatantId& id, const Aftermath& aftermath) {
  for (const auto& each : aftermath.cures) cure(draft, id, each);
  if (aftermath.dispel) dispel(draft, id, *aftermath.dispel);
  heal(draft, id, aftermath.healing);
  if (const auto target = draft.game().combatants.at(id); target->hit_points) {
    auto hit_points = *target->hit_points;
    if (!find_modifier({draft.rules(), draft.game(), *target}, ModifierKind::no_healing))
      hit_points.temporary = std::max(hit_points.temporary, aftermath.temp_hp);
    if (aftermath.drops_to_zero) hit_points.current = 0;
    set_hit_points(draft, *target, hit_points);
  }
  lower_max_hp(draft, id, aftermath.max_hp_loss);
  give_back(draft, id, aftermath);
  if (aftermath.exhaustion > 0) tire(draft, id, aftermath.exhaustion);
  if (aftermath.breaks_concentration) end_concentration(draft, id);
  if (aftermath.kills && !spend_death_ward(draft, id)) kill(draft, id);
  if (aftermath.ends_spell) end_spell_on(draft, id, *aftermath.ends_spell);
  for (const auto& effect : aftermath.effects) {
    if (effect.shape) {
      transform(draft, id, effect, aftermath.shape);
    } else if (effect.max_hp_change > 0) {
      raise_max_hp(draft, id, effect);
    } else {
      inflict(draft, id, effect);
    }
  }
  for (const auto& effect : aftermath.effects_on_source) {
    if (effect.source_id && draft.game().combatants.find(*effect.source_id))
      inflict(draft, *effect.source_id, effect);
  }
  for (const auto& note : aftermath.notes) draft.emit(ActionNoted{id, note});
}

void worsen(Draft& draft, const CombatantId& id, const Effect& effect) {
  const auto& worse = effect.its_rules().worsens;
  if (!worse || worse->conditions.empty()) return;
  // A spell's effect is replaced, so that its concentration doesn't lapse in between.
  if (!effect.spell) end_spent_effects(draft, {{id, effect}});
  const Infliction next{
      .condition = worse->conditions.front(),
      .rounds = worse->rounds,
      .rules = EffectRules{.conditions = {worse->conditions.begin() + 1, worse->conditions.end()},
                           .ends_on_damage = worse->ends_on_damage}};
  auto worsened = effect_from(draft, next, {id}, id);
  worsened.source_id = effect.source_id;
  worsened.secret = effect.secret;
  if (effect.spell) {
    worsened.name = effect.name;
    worsened.spell = effect.spell;
    worsened.concentration_of = effect.concentration_of;
    if (!worse->rounds) worsened.expiry = effect.expiry;
  }
  if (worse->repeats_save == true) worsened.save_to_end = effect.save_to_end;
  inflict(draft, id, std::move(worsened));
}

void heal(Draft& draft, const CombatantId& id, int amount) {
  const auto& target = draft.combatant(id);
  if (amount <= 0 || !target.hit_points) return;
  if (find_modifier({draft.rules(), draft.game(), target}, ModifierKind::no_healing)) return;
  if (target.is_dead() || target.hit_points->current == target.hit_points->max) {
    draft.emit(HealingWasted{id, amount});
    return;
  }
  draft.emit(HealingApplied{id, amount,
                            std::min(target.hit_points->max, target.hit_points->current + amount)});
  settle_life(draft, id);
}

void lower_max_hp(Draft& draft, const CombatantId& id, int amount) {
  const auto target = draft.game().combatants.at(id);
  if (amount <= 0 || !target->hit_points) return;
  if (find_modifier({draft.rules(), draft.game(), *target}, ModifierKind::no_max_hp_loss)) return;
  const auto old = std::ranges::find_if(target->effects, [](const Effect& each) {
    return each.name == drained && each.max_hp_change;
  });
  const int so_far = old == target->effects.end() ? 0 : *old->max_hp_change;
  const int max = target->hit_points->max;
  inflict(draft, id,
          {.name = drained,
           .rules = EffectRules{.ends_on_long_rest = true},
           .max_hp_change = so_far - std::min(amount, max - 1)});
  if (amount >= max) kill(draft, id);
}

}  // namespace rk
