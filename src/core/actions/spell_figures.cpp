#include "core/actions/spell_figures.hpp"

#include "core/actions/modifiers.hpp"
#include "core/dice/dice_expression.hpp"
#include "core/table/party.hpp"

namespace rk {
namespace {

std::vector<Harm> harms_of(const CastSpell& spell, const SpellStep& step) {
  std::vector<Harm> harms;
  if (step.with_weapon == true) {
    const auto& weapon = spell.cast.weapon;
    Scaled own{.adds_modifier = true};
    if (weapon) own.dice = weapon->damage.dice;
    harms.push_back(
        {spell.dice_of(own).value_or(DiceText("0")), weapon ? weapon->damage.type : std::nullopt});
  }
  for (const auto& amount : step.damage) {
    const auto& weapon = spell.cast.weapon;
    if (auto dice = spell.dice_of(amount))
      harms.push_back(
          {std::move(*dice), amount.type || !weapon ? amount.type : weapon->damage.type});
  }
  return harms;
}

SavingThrow throw_of(const SpellSave& save, const Cast& cast) {
  return {save.ability, save.dc.value_or(cast.dc), save.half_on_success == true};
}

void work_out(Infliction& effect, const CastSpell& spell, const SpellStep& step) {
  // With no end of any kind it is a plain condition, as prone is.
  const bool lasts_by_the_spell = effect.for_spell == true || effect.ends || effect.rounds ||
                                  effect.repeats_save == true || effect.rules;
  if (lasts_by_the_spell && !effect.name) effect.name = spell.spell->name;
  const auto* duration = spell.duration();
  if (effect.for_spell == true && !effect.rounds && duration && duration->rounds)
    effect.rounds = duration->rounds->value;
  if (effect.repeats_save == true && step.end_save) {
    effect.repeats_save.reset();
    effect.save_to_end = SaveTerms{*step.end_save, spell.cast.dc};
  }
  if (effect.is_escapable == true) {
    if (!effect.rules) effect.rules.emplace();
    effect.rules->escape_dc = spell.cast.dc;
  }
  if (!effect.rules || !step.modifier_amount) return;
  for (auto& modifier : effect.rules->modifiers) {
    if (!modifier.amount) modifier.amount = spell.dice_of(*step.modifier_amount);
  }
}

bool does_harm(const SpellStep& step) {
  const auto harms = [](const Rider& rider) {
    const auto marks = rider.effect && rider.effect->rules &&
                       std::ranges::count(rider.effect->rules->modifiers, ModifierKind::marked,
                                          &Modifier::kind) > 0;
    return marks || rider.kills || rider.dispels || rider.when;
  };
  return step.attack || (step.save && step.save->spares_the_willing != true) ||
         !step.damage.empty() || (step.boon && step.boon->kind == BoonKind::hp_pool) ||
         std::ranges::any_of(step.riders, harms);
}

SpellUse use_of(const CastSpell& spell, SpellAim aim, const std::optional<Scaled>& count,
                const Few<StepIndex>& steps) {
  const auto& form = spell.form();
  SpellUse use{.option = form.name, .aim = aim};
  SpellFigures figures{spell.cast.level, spell.most_targets(aim, count)};
  for (const auto index : steps) {
    const auto& step = spell.step(index);
    use.is_harmful = use.is_harmful || does_harm(step);
    if (step.attack) use.to_hit = spell.cast.to_hit;
    if (step.save && !use.save) use.save = throw_of(*step.save, spell.cast);
    if (figures.damage.empty()) figures.damage = harms_of(spell, step);
    if (!step.boon) continue;
    use.boon = step.boon->kind;
    figures.boon_dice = spell.dice_of(step.boon->amount);
  }
  use.figures = {std::move(figures)};
  return use;
}

}  // namespace

SpellId spell_id(std::string_view name, std::optional<Edition> edition) {
  return {spell_key(name) + "-" + std::string(edition ? name_of(*edition) : "any")};
}

const Shared<Spell>* find_spell(const Rulebook& rules, const Game& game, std::string_view name,
                                Edition edition) {
  const auto own = [&](std::optional<Edition> of) {
    const auto* found = game.spells ? game.own_spells().find(spell_id(name, of)) : nullptr;
    return found ? &found->spell : nullptr;
  };
  if (const auto* spell = own(edition)) return spell;
  if (const auto* spell = own(std::nullopt)) return spell;
  if (const auto* spell = rules.spells.at(edition).find(name)) return spell;
  if (const auto* spell = own(other_than(edition))) return spell;
  return rules.spells.at(other_than(edition)).find(name);
}

const OwnedPower* power_behind(const Rulebook& rules, const Game& game, const Cast& cast) {
  const auto* kit = cast.power_of ? own_kit_of(rules, game, *cast.power_of) : nullptr;
  return kit ? kit->find_power(cast.spell) : nullptr;
}

std::optional<CastSpell> look_up(const Rulebook& rules, const Game& game, const Cast& cast) {
  if (cast.power_of) {
    const auto* owned = power_behind(rules, game, cast);
    return owned ? std::optional(CastSpell{owned->power.rules, cast}) : std::nullopt;
  }
  const auto* spell = find_spell(rules, game, cast.spell, cast.edition);
  return spell ? std::optional(CastSpell{*spell, cast}) : std::nullopt;
}

const SpellForm& CastSpell::form() const {
  static const SpellForm none;
  const bool is_there = cast.form >= 0 && cast.form < std::ssize(spell->forms);
  return is_there ? spell->forms[static_cast<std::size_t>(cast.form)] : none;
}

const SpellStep& CastSpell::step(std::optional<StepIndex> index) const {
  static const SpellStep none;
  const auto& steps = form().steps;
  return index && *index < std::ssize(steps) ? steps[static_cast<std::size_t>(index->value)] : none;
}

Few<StepIndex> CastSpell::first_steps() const {
  Few<StepIndex> steps;
  for (int index = 0; index < std::ssize(form().steps); ++index) {
    if (step(index).is_later != true) steps.emplace_back(index);
  }
  return steps;
}

std::optional<DiceText> CastSpell::dice_of(const Scaled& amount) const {
  return dice_at(amount, {.level = cast.caster_level,
                          .modifier = cast.modifier,
                          .proficiency = cast.proficiency.value_or(0),
                          .slot = cast.level,
                          .slots_above = cast.level - spell->level});
}

int CastSpell::most_targets(SpellAim aim, const std::optional<Scaled>& count) const {
  if (aim == SpellAim::self) return 0;
  if (!count) return aim == SpellAim::projectiles ? 1 : limits::combatants;
  return std::clamp(flat_amount_of({.amount = dice_of(*count)}), 1, limits::attacks_per_action);
}

Feature CastSpell::feature_of(std::optional<StepIndex> index) const {
  const auto& its = step(index);
  Feature feature{.kind = spell->kind, .name = spell->name};
  if (its.attack) {
    const bool is_weapons = its.with_weapon == true && cast.weapon;
    feature.attack = Attack{is_weapons ? cast.weapon->kind : *its.attack, cast.to_hit};
  }
  for (auto& harm : harms_of(*this, its))
    feature.damage.push_back({.dice = std::move(harm.dice), .type = harm.type});
  Automation rules{.riders = its.riders,
                   .requirement = its.requirement,
                   .is_magical = cast.is_mundane != true,
                   .tags = {spell->name}};
  if (!cast.power_of) rules.tags.emplace_back("spell");
  if (!cast.power_of && spell->level == 0) rules.tags.emplace_back("cantrip");
  for (auto& rider : rules.riders) {
    if (rider.effect) work_out(*rider.effect, *this, its);
  }
  if (its.save) {
    const auto save = throw_of(*its.save, cast);
    if (!its.attack) feature.save = save;
    for (auto& rider : rules.riders) {
      if (its.attack) rider.save = SaveTerms{save.ability, save.dc, save.half_on_success};
    }
  }
  feature.automation = std::move(rules);
  return feature;
}

SpellUse CastSpell::first_use() const {
  auto steps = first_steps();
  // A zone that does nothing at first is known by what it will do.
  for (const auto& trigger : form().zone) {
    if (steps.empty() && trigger.step) steps.push_back(*trigger.step);
  }
  auto use = use_of(*this, form().aim, form().count, steps);
  use.creatures = form().creatures;
  if (!use.creatures) return use;
  auto& most_cr = use.figures.front().most_cr;
  most_cr = strongest_shape();
  for (const auto& troop : use.creatures->troops) {
    const bool is_more =
        !most_cr || challenge_in_eighths(troop.cr) > challenge_in_eighths(*most_cr);
    if (troop.from_slot <= cast.level && is_more) most_cr = troop.cr;
  }
  return use;
}

std::optional<std::string> CastSpell::strongest_shape() const {
  std::optional<std::string> most_cr;
  if (!form().creatures) return most_cr;
  for (const auto& [from, cr] : form().creatures->shape_limits) {
    if (cast.caster_level >= from) most_cr = cr;
  }
  return most_cr;
}

SpellUse CastSpell::later_use(const Again& again) const {
  auto use = use_of(*this, again.aim, again.count, again.steps);
  use.moves = again.moves;
  if (again.moves) use.is_harmful = first_use().is_harmful;
  return use;
}

int troop_size(const CreatureChoice& choice, int slot, const Creature& creature) {
  int most = 0;
  for (const auto& troop : choice.troops) {
    if (troop.from_slot <= slot &&
        challenge_in_eighths(creature.cr) <= challenge_in_eighths(troop.cr))
      most = std::max<int>(most, troop.count);
  }
  return most;
}

bool deals_damage(const SpellStep& step) {
  return !step.damage.empty() || step.with_weapon == true ||
         std::ranges::any_of(step.riders, [](const Rider& rider) { return !rider.damage.empty(); });
}

}  // namespace rk
