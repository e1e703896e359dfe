#include "core/actions/known_spells.hpp"

#include <set>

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

Cast figures_of(const Character& character, const CastingFigures& figures) {
  return {.edition = character.its_edition(),
          .caster_level = figures.level,
          .dc = figures.dc,
          .to_hit = figures.to_hit,
          .modifier = figures.modifier};
}

// By the best of its classes that has the spell.
const CastingFigures& casting_for(const Kit& kit, const Spell& spell) {
  const CastingFigures* best = nullptr;
  for (const auto& [class_id, figures] : kit.casting_by_class) {
    if (is_among(spell.classes, class_id) && (!best || figures.dc > best->dc)) best = &figures;
  }
  return best ? *best : kit.casting;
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

  void add_spells(const Character& character, const Kit& kit) {
    static const SpellNames none;
    for (const auto& name : character.spells ? *character.spells : none)
      add_prepared(character, kit, find(name, character.its_edition()));
    for (const auto& name : character.its_build().other_spells) {
      const auto* spell = find(name, character.its_edition());
      if (spell && (*spell)->is_secret != true) add_prepared(character, kit, spell);
    }
    for (const auto& granted : kit.spells) add_granted(character, kit, granted);
    for (const auto& name : character.unprepared_spells ? *character.unprepared_spells : none) {
      const auto* spell = find(name, character.its_edition());
      if (!spell || (*spell)->ritual != true || has_with_slots(**spell)) continue;
      auto& known =
          found.emplace_back(known_at(*spell, figures_of(character, casting_for(kit, **spell)), 0));
      known.can_be_ritual = known.only_as_ritual = true;
    }
  }

  void add_powers(const CharacterRecord& record, const Kit& kit) {
    for (const auto& owned : kit.powers) {
      if (wanted_ && !wanted_(*owned.power.rules)) continue;
      auto known = known_at(owned.power.rules, figures_of(*record.character, owned.figures), 0);
      known.cast.power_of = record.id;
      known.cast.proficiency = owned.figures.proficiency;
      if (owned.power.is_magical != true) known.cast.is_mundane = true;
      if (known.cast.level == 0) known.price.counter = owned.counter;
      if (known.price.counter) known.price.uses = std::max(1, owned.cost_of(0));
      add_with_slots(std::move(known), kit.sheet);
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
  bool has_with_slots(const Spell& spell) const { return with_slots_.contains(&spell); }

  void add_with_slots(KnownSpell known, const Sheet& sheet) {
    auto by_pact = known;
    if (known.cast.level == 0) {
      known.levels = {0};
    } else {
      pay_with_slots(known, sheet.spell_slots);
    }
    const auto& pact = sheet.pact_slots;
    const bool fits_pact = pact && by_pact.cast.level > 0 && by_pact.cast.level <= pact->level;
    if (!known.levels.empty() || !fits_pact) found.push_back(std::move(known));
    if (!fits_pact) return;
    by_pact.levels = {by_pact.cast.level = pact->level};
    by_pact.price.feature = by_pact.price.counter = pact_slots_counter;
    found.push_back(std::move(by_pact));
  }

  void add_prepared(const Character& character, const Kit& kit, const Shared<Spell>* spell,
                    const CastingFigures* figures = nullptr) {
    if (!spell || !with_slots_.insert(&**spell).second) return;
    auto known =
        known_at(*spell, figures_of(character, figures ? *figures : casting_for(kit, **spell)), 0);
    known.can_be_ritual = (*spell)->ritual == true;
    add_with_slots(std::move(known), kit.sheet);
  }

  void add_granted(const Character& character, const Kit& kit, const GrantedSpell& granted) {
    const auto& given = granted.spell;
    const auto* spell = find(given.name, character.its_edition());
    if (!spell || (*spell)->is_secret == true) return;
    if ((*spell)->level == 0 || (!given.uses_per_day && given.at_will != true))
      return add_prepared(character, kit, spell, &granted.figures);
    const auto is_same_way = [&](const KnownSpell& each) {
      return each.spell.is(*spell) && each.price.feature == granted.trait;
    };
    if (std::ranges::any_of(found, is_same_way)) return;
    auto& known = found.emplace_back(
        known_at(*spell, figures_of(character, granted.figures), given.level.value_or(0)));
    known.levels = {known.cast.level};
    known.on_self = given.on_self == true;
    known.price.feature = granted.trait;
    if (given.uses_per_day) known.price.counter = given.name;
  }

  const Shared<Spell>* find(const Name& name, Edition edition) const {
    const auto* spell = find_spell(rules_, game_, name, edition);
    return spell && (!wanted_ || wanted_(**spell)) ? spell : nullptr;
  }

  const Rulebook& rules_;
  const Game& game_;
  const SpellFilter& wanted_;
  std::set<const Spell*> with_slots_;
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
  }
  if (const auto* kit = kit_at_hand(rules, game, combatant)) {
    const auto& record = *game.characters.at(combatant.id);
    if (!combatant.stat_block_id) search.add_spells(*record.character, *kit);
    search.add_powers(record, *kit);
  }
  return std::move(search.found);
}

std::vector<int> slots_left_to(const Rulebook& rules, const Game& game, const CombatantId& id) {
  const auto* record = game.characters.find(id);
  auto left = record ? spell_slots_left(kept_kit_of(rules, record->character).sheet, *record)
                     : std::vector<int>();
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
    return std::ranges::any_of(counters_of(rules, game, combatant), [&](const Counter& counter) {
      return counter.name == price.counter && counter.left >= price.uses.value_or(1);
    });
  }
  return !price.slot ||
         slots_left_to(rules, game, combatant.id).at(static_cast<std::size_t>(*price.slot - 1)) > 0;
}

std::vector<std::pair<std::string, Wielded>> weapons_for_spells(const Rulebook& rules,
                                                                const Game& game,
                                                                const CombatantId& id) {
  const auto* kit = own_kit_of(rules, game, id);
  return kit ? kit->weapons : std::vector<std::pair<std::string, Wielded>>();
}

}  // namespace rk
