#include "core/actions/known_spells.hpp"

#include "core/rulesets/characters.hpp"
#include "core/rulesets/fifth_edition/formulas.hpp"
#include "core/table/party.hpp"
#include "core/vocabulary/look_up.hpp"

namespace rk {
namespace {

// A pact's slots are all of one level, which is then the usual one.
void pay_with_slots(KnownSpell& known, const auto& slots) {
  for (int level = known.cast.level; level <= std::ssize(slots); ++level) {
    if (slots[static_cast<std::size_t>(level - 1)] > 0) known.levels.push_back(level);
  }
  if (!known.levels.empty()) known.cast.level = known.levels.front();
  known.price.slot = known.cast.level;
}

// One whose class casts nothing, and who has a spell from a feat, casts with its best.
Cast figures_of(const Character& character, const Sheet& sheet) {
  const auto& scores = sheet.abilities;
  const int proficiency = sheet.proficiency_bonus.value_or(0);
  const int to_hit = sheet.spell_attack_bonus.value_or(
      proficiency + std::max({scores.INT.modifier, scores.WIS.modifier, scores.CHA.modifier}));
  return {.edition = character.edition.value_or(Edition::of_2014),
          .caster_level = sheet.level,
          .dc = sheet.spell_save_dc.value_or(fifth_edition::save_dc_for(to_hit)),
          .to_hit = to_hit,
          .modifier = to_hit - proficiency};
}

Cast figures_of(const Creature& creature, const StatBlockSpells& casts) {
  const int modifier = fifth_edition::ability_modifier(creature.abilities[casts.ability]);
  const int bonus = casts.dc
                        ? *casts.dc - fifth_edition::save_dc_for(0)
                        : modifier + fifth_edition::proficiency_bonus_for_challenge(creature.cr);
  const int challenge = challenge_in_eighths(creature.cr).value_or(0) / 8;
  return {.edition = casts.edition.value_or(Edition::of_2024),
          .caster_level = casts.caster_level.value_or(std::clamp(challenge, 1, limits::level)),
          .dc = std::clamp(fifth_edition::save_dc_for(bonus), 1, limits::difficulty_class),
          .to_hit = casts.to_hit.value_or(bonus),
          .modifier = modifier};
}

KnownSpell known_at(const Shared<Spell>& spell, Cast figures, int level) {
  figures.spell = spell->name;
  figures.level = std::max<int>(level, spell->level);
  return {.spell = spell, .cast = std::move(figures), .price = {.kind = spell->kind}};
}

class SpellSearch {
 public:
  SpellSearch(const Rulebook& rules, const Game& game, const SpellFilter& wanted)
      : rules_(rules), game_(game), wanted_(wanted) {}

  void add(const Character& character, const std::optional<SpellNames>& names, bool is_prepared) {
    if (!names) return;
    std::optional<Sheet> sheet;
    for (const auto& name : *names) {
      const auto* spell = find(name, character.edition.value_or(Edition::of_2014));
      if (!spell || (!is_prepared && (*spell)->ritual != true)) continue;
      if (!sheet) sheet = sheet_of(rules_, character);
      auto& known = found.emplace_back(known_at(*spell, figures_of(character, *sheet), 0));
      known.can_be_ritual = (*spell)->ritual == true;
      known.only_as_ritual = !is_prepared;
      if (known.cast.level == 0) known.levels = {0};
      if (known.cast.level > 0 && is_prepared) pay_with_slots(known, sheet->spell_slots);
    }
  }

  void add(const Creature& creature, const Feature& feature, const StatBlockSpells& casts) {
    const auto figures = figures_of(creature, casts);
    const bool is_a_list = feature.kind == FeatureKind::trait;
    for (const auto& given : casts.spells) {
      const auto* spell = find(given.name, figures.edition);
      if (!spell) continue;
      auto& known = found.emplace_back(known_at(*spell, figures, given.level.value_or(0)));
      known.on_self = given.on_self == true;
      known.price.feature = feature.name;
      if (!is_a_list) known.price.kind = feature.kind;
      if (given.uses_per_day) known.price.counter = given.name;
      if (given.uses_per_day || given.at_will == true || casts.slots.empty() ||
          known.cast.level == 0) {
        known.levels = {known.cast.level};
      } else {
        pay_with_slots(known, casts.slots);
        known.price = known.price_at(known.cast.level);
      }
    }
  }

  std::vector<KnownSpell> found;

 private:
  const Shared<Spell>* find(const Name& name, Edition edition) const {
    const auto* spell = find_spell(rules_, game_, name, edition);
    return spell && (!wanted_ || wanted_(**spell)) ? spell : nullptr;
  }

  const Rulebook& rules_;
  const Game& game_;
  const SpellFilter& wanted_;
};

}  // namespace

Price KnownSpell::price_at(int level) const {
  auto at_level = price;
  if (!price.slot) return at_level;
  at_level.slot = level;
  if (price.feature) at_level.counter = slot_counter(level);
  return at_level;
}

std::vector<KnownSpell> spells_of(const Rulebook& rules, const Game& game,
                                  const Combatant& combatant, const SpellFilter& wanted) {
  if (!game.rules().has_spells) return {};
  SpellSearch search(rules, game, wanted);
  if (const auto* creature = game.creature_of(combatant)) {
    for (const auto& feature : creature->features) {
      if (const auto& casts = feature.rules().casts) search.add(*creature, feature, *casts);
    }
  } else if (const auto* record = game.characters.find(combatant.id)) {
    search.add(*record->character, record->character->spells, true);
    search.add(*record->character, record->character->unprepared_spells, false);
  }
  return std::move(search.found);
}

std::vector<int> slots_left_to(const Rulebook& rules, const Game& game, const CombatantId& id) {
  const auto* record = game.characters.find(id);
  auto left =
      record ? spell_slots_left(sheet_of(rules, *record->character), *record) : std::vector<int>();
  left.resize(limits::spell_level);
  return left;
}

Feature feature_behind(const Game& game, const Combatant& combatant, const Price& price) {
  Feature feature;
  if (const auto* creature = price.feature ? game.creature_of(combatant) : nullptr) {
    const auto found = std::ranges::find(creature->features, *price.feature, &Feature::name);
    if (found != creature->features.end()) feature = *found;
  }
  feature.kind = price.kind;
  return feature;
}

bool has_means_for(const Rulebook& rules, const Game& game, const Combatant& combatant,
                   const Price& price) {
  if (price.counter) {
    return std::ranges::any_of(counters_of(game, combatant), [&](const Counter& counter) {
      return counter.name == price.counter && counter.left > 0;
    });
  }
  return !price.slot ||
         slots_left_to(rules, game, combatant.id).at(static_cast<std::size_t>(*price.slot - 1)) > 0;
}

std::vector<std::pair<std::string, Wielded>> weapons_for_spells(const Rulebook& rules,
                                                                const Game& game,
                                                                const CombatantId& id) {
  std::vector<std::pair<std::string, Wielded>> weapons;
  const auto* record = game.characters.find(id);
  if (!record) return weapons;
  for (const auto& name : record->character->weapons) {
    const auto* weapon = find_entry(rules.fifth_edition.weapons, name);
    if (!weapon || !weapon->damage) continue;
    const auto kind = weapon->kind == WeaponKind::ranged ? AttackKind::ranged : AttackKind::melee;
    weapons.emplace_back(weapon->name,
                         Wielded{kind, {DiceText(*weapon->damage), weapon->damage_type}});
  }
  return weapons;
}

}  // namespace rk
