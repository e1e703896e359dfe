#include <functional>

#include "core/rulesets/fifth_edition/formulas.hpp"
#include "core/rulesets/fifth_edition/sheet_parts.hpp"

namespace rk::fifth_edition {
namespace {

// By name, in the place of the first.
template <class Item>
void put_by_name(std::vector<Item>& items, Item item, const auto& name_of_item) {
  const auto same = std::ranges::find(items, name_of_item(item), name_of_item);
  if (same == items.end()) return items.push_back(std::move(item));
  *same = std::move(item);
}

void offer_counter(std::vector<Counter>& counters, Counter counter) {
  const auto same = std::ranges::find(counters, counter.name, &Counter::name);
  if (same == counters.end() || counter.max >= same->max)
    put_by_name(counters, std::move(counter), std::mem_fn(&Counter::name));
}

void add_counters(Reckoner& reckoner) {
  auto& counters = reckoner.figures.counters;
  for (const auto& held : reckoner.makeup.traits) {
    if (const auto& uses = held.trait->uses) {
      offer_counter(counters, {.name = uses->name.value_or(held.trait->name),
                               .max = number_at(uses->max, reckoner.scale_of(held)),
                               .refill = uses->refill,
                               .short_rest_gives_one = uses->short_rest_gives_one});
    }
    for (const auto& spell : held.trait->spells) {
      if (spell.uses_per_day)
        offer_counter(counters,
                      {.name = spell.name, .max = *spell.uses_per_day, .kind = CounterKind::spell});
    }
  }
  if (const auto& pact = reckoner.kit.sheet.pact_slots) {
    offer_counter(counters, {.name = pact_slots_counter,
                             .max = pact->count,
                             .refill = Refill::short_rest,
                             .kind = CounterKind::spell_slots});
  }
  for (auto& counter : counters) {
    counter.left = counter.max = reckoner.settle(
        Tally(Figure::uses, counter.name).add(counter.name, counter.max), 0, limits::counter_uses);
  }
}

// What raises a class's spell save DC raises that of its powers.
CastingFigures casting_of(const Reckoner& reckoner, const HeldTrait& held) {
  const auto& kit = reckoner.kit;
  const auto ability = reckoner.ability_of(held);
  const int bonus = reckoner.modifier(ability) + reckoner.proficiency();
  CastingFigures figures{.modifier = reckoner.modifier(ability),
                         .proficiency = reckoner.proficiency(),
                         .dc = std::clamp(save_dc_for(bonus), 1, limits::difficulty_class),
                         .to_hit = bonus};
  if (held.giver && held.giver->casting && held.giver->casting->ability == ability) {
    figures = kit.casting_by_class.at(held.giver->entry.id);
  } else if (!held.giver && !held.trait->ability) {
    figures = kit.casting;
  }
  figures.level = held.level;
  return figures;
}

OwnedPower owned(const Reckoner& reckoner, const HeldTrait& held, const Power& power) {
  OwnedPower mine{.power = power,
                  .figures = casting_of(reckoner, held),
                  .has_own_subclass = held.giver && held.giver->has_own_subclass};
  const auto& uses = held.trait->uses;
  const auto name = power.spends.value_or(uses && uses->name ? *uses->name : held.trait->name);
  if (std::ranges::count(reckoner.figures.counters, name, &Counter::name) > 0) mine.counter = name;
  return mine;
}

void add_defenses(Defenses& defenses, const Modifier& modifier) {
  const auto kind = modifier.kind;
  if (modifier.when || kind < ModifierKind::resistance || kind > ModifierKind::vulnerability)
    return;
  auto& types = kind == ModifierKind::resistance ? defenses.resistances
                : kind == ModifierKind::immunity ? defenses.immunities
                                                 : defenses.vulnerabilities;
  for (const auto type : modifier.damage_types) {
    if (!is_among(types, type)) types.push_back(type);
  }
}

void add_modifiers(Reckoner& reckoner, const HeldTrait& held) {
  Automation rules{.modifiers = held.trait->modifiers};
  if (rules.modifiers.empty()) return;
  for (auto& modifier : rules.modifiers) {
    if (!modifier.amount && held.trait->amount)
      modifier.amount = dice_at(*held.trait->amount, reckoner.scale_of(held));
    add_defenses(reckoner.figures.defenses, modifier);
  }
  if (const auto& uses = held.trait->uses) rules.spends = uses->name;
  reckoner.kit.traits.push_back({.name = held.trait->name, .automation = std::move(rules)});
}

bool is_applied(const Trait& trait) {
  return trait != Trait{.name = trait.name,
                        .level = trait.level,
                        .until = trait.until,
                        .text = trait.text,
                        .ability = trait.ability,
                        .is_imported = trait.is_imported};
}

void add_line(std::vector<TraitLine>& lines, const HeldTrait& held) {
  const auto& trait = *held.trait;
  auto line = std::ranges::find(lines, trait.name, &TraitLine::name);
  if (line == lines.end()) line = lines.insert(line, {trait.name, held.source, {}, true});
  if (trait.text) line->text = trait.text;
  if (is_applied(trait)) line->is_manual.reset();
}

}  // namespace

void add_powers(Reckoner& reckoner) {
  auto& kit = reckoner.kit;
  add_counters(reckoner);
  for (const auto& held : reckoner.makeup.traits) {
    add_line(reckoner.figures.traits, held);
    add_modifiers(reckoner, held);
    for (const auto& power : held.trait->powers) {
      put_by_name(kit.powers, owned(reckoner, held, power),
                  [](const OwnedPower& each) { return each.power.rules->name; });
    }
    for (const auto& spell : held.trait->spells) {
      auto figures = casting_of(reckoner, held);
      figures.level = kit.sheet.level;
      kit.spells.push_back({spell, held.trait->name, figures});
    }
  }
  std::ranges::copy(reckoner.makeup.bare_names, std::back_inserter(reckoner.figures.traits));
  if (const auto* armor = reckoner.makeup.armor; armor && armor->hinders_stealth == true) {
    const Modifier clank{
        .kind = ModifierKind::disadvantage, .tests = {D20Test::check}, .names = {"Stealth"}};
    kit.traits.push_back({.name = armor->name, .automation = Automation{.modifiers = {clank}}});
  }
}

}  // namespace rk::fifth_edition
