#include "core/actions/spell_check.hpp"

#include <set>

#include "core/actions/spell_figures.hpp"
#include "core/dice/dice_expression.hpp"
#include "core/types/weight.hpp"
#include "core/vocabulary/look_up.hpp"

namespace rk {
namespace {

Result<void> check_amount(const CastSpell& highest, const Scaled& amount, const char* field) {
  const auto text = highest.dice_of(amount);
  const auto dice = text ? parse_dice(*text) : DiceExpression();
  if (!dice)
    return invalid(field, "can't be rolled from the highest slot: {}", dice.error().message);
  if (!text && amount.adds_modifier != true && amount.adds_proficiency != true)
    return invalid(field, "must have dice or a number");
  return {};
}

Result<void> check_triggers(const Few<Trigger>& triggers, const SpellForm& form,
                            const char* field) {
  for (const auto& trigger : triggers) {
    if (trigger.step && *trigger.step >= std::ssize(form.steps))
      return invalid(field, "names step {}, which the spell lacks", trigger.step->value);
  }
  return {};
}

Result<void> check_rider(const CastSpell& highest, const SpellStep& step, const Rider& rider) {
  if (!rider.effect) return {};
  const auto& effect = *rider.effect;
  if (effect.for_spell == true && !highest.duration())
    return invalid("riders", "can't last as long as a spell that has no duration");
  if (effect.repeats_save == true && !step.save && !step.end_save)
    return invalid("riders", "can't repeat a save, as there is none");
  if (effect.shape && !highest.form().creatures)
    return invalid("riders", "can't change a shape unless the spell has creatures");
  return effect.rules ? check_triggers(effect.rules->triggers, highest.form(), "riders")
                      : Result<void>();
}

Result<void> check_step(const CastSpell& highest, const SpellStep& step) {
  for (const auto& amount : step.damage) {
    if (auto sound = check_amount(highest, amount, "damage"); !sound) return sound;
  }
  for (const auto& rider : step.riders) {
    if (auto sound = check_rider(highest, step, rider); !sound) return sound;
  }
  if (step.attack == AttackKind::melee_or_ranged)
    return invalid("attack", "must be melee or ranged");
  if (!step.boon) return {};
  if (step.attack || step.save) return invalid("boon", "can't follow an attack or a save");
  const auto has_effect = [](const Rider& rider) { return rider.effect.has_value(); };
  if (step.boon->kind == BoonKind::max_hp && std::ranges::none_of(step.riders, has_effect))
    return invalid("boon", "needs an effect, with which the maximum goes back");
  return check_amount(highest, step.boon->amount, "boon");
}

Result<void> check_creatures(const CreatureChoice& choice) {
  if (choice.usual.empty()) return invalid("creatures.usual", "must name at least one creature");
  for (const auto& troop : choice.troops) {
    if (!challenge_in_eighths(troop.cr))
      return invalid("creatures.troops", "can't have the challenge rating {}", troop.cr.c_str());
  }
  return {};
}

Result<void> check_form(const CastSpell& highest) {
  const auto& form = highest.form();
  for (std::size_t index = 0; index < form.steps.size(); ++index) {
    if (const auto sound = check_step(highest, form.steps[index]); !sound)
      return sound.error().within(fmt::format("steps[{}]", index));
  }
  if (!highest.duration() && (form.again || !form.zone.empty()))
    return invalid(form.again ? "again" : "zone", "needs the spell to have a duration");
  if (form.again && std::ranges::any_of(form.again->steps, [&](StepIndex step) {
        return step >= std::ssize(form.steps);
      }))
    return invalid("again.steps", "names a step that the spell lacks");
  if (auto sound = check_triggers(form.zone, form, "zone"); !sound) return sound;
  return form.creatures ? check_creatures(*form.creatures) : Result<void>();
}

}  // namespace

Result<void> check_spell(const Shared<Spell>& spell) {
  if (spell_key(spell->name).empty()) return invalid("name", "must have a letter or a digit");
  if (spell_id(spell->name, Edition::of_2014).text.size() > limits::id_chars)
    return invalid("name", "is too long");
  if (spell->kind != FeatureKind::action && spell->kind != FeatureKind::bonus_action &&
      spell->kind != FeatureKind::reaction)
    return invalid("kind", "must be one of: action, bonus_action, reaction");
  if (weight_of(*spell) > limits::spell_bytes)
    return invalid("forms", "make the spell larger than {} bytes", limits::spell_bytes);
  if (!spell->durations.empty() && !spell->duration_at(spell->level))
    return invalid("durations", "must start at the spell's own level");
  std::set<std::string> names;
  for (int index = 0; const auto& form : spell->forms) {
    const auto path = fmt::format("forms[{}]", index);
    if (spell->forms.size() > 1 && (!form.name || !names.insert(spell_key(*form.name)).second))
      return invalid(path + ".name", "must be there, and differ from the other options' names");
    const CastSpell highest{spell,
                            {.level = spell->level == 0 ? 0 : limits::spell_level,
                             .form = index++,
                             .caster_level = limits::level}};
    if (const auto sound = check_form(highest); !sound) return sound.error().within(path);
  }
  return {};
}

Result<void> check_power(const Power& power) {
  auto plain = power.rules;
  auto& spell = plain.edit();
  if (spell.kind == FeatureKind::trait) spell.kind = FeatureKind::action;
  for (auto& form : spell.forms) {
    for (auto& step : form.steps) {
      if (step.boon && step.boon->amount == Scaled{} && is_among(power.costs, 0)) step.boon.reset();
    }
  }
  const auto sound = check_spell(plain);
  return sound ? sound : sound.error().within("rules");
}

}  // namespace rk
