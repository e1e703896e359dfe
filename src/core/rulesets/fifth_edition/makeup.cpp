#include "core/rulesets/fifth_edition/makeup.hpp"

#include "core/vocabulary/name_match.hpp"

namespace rk::fifth_edition {
namespace {

bool goes_by(const Spelling& wanted, const std::vector<std::string>& names) {
  return std::ranges::any_of(names, [&](const auto& each) { return Spelling(each) == wanted; });
}

CasterKind kind_of(const Spellcasting& casting) {
  if (casting.slots == SlotTable::pact) return CasterKind::pact;
  if (casting.slots == SlotTable::full) return CasterKind::full;
  return casting.rounds_up == true ? CasterKind::half_rounded_up : CasterKind::half;
}

void hold(Makeup& makeup, const std::vector<Trait>& traits, HeldTrait held) {
  for (const auto& trait : traits) {
    if (held.level < trait.level.value_or(1) || held.level > trait.until.value_or(limits::level))
      continue;
    held.trait = &trait;
    makeup.traits.push_back(held);
  }
}

void hold_origin(Makeup& makeup) {
  HeldTrait held{.source = makeup.species.name,
                 .origin = TraitOrigin::species,
                 .level = makeup.character.level};
  if (makeup.species_traits) hold(makeup, makeup.species_traits->traits, held);
  if (makeup.subspecies) hold(makeup, makeup.subspecies->traits, held);
  if (!makeup.background) return;
  held.source = makeup.background->name;
  hold(makeup, makeup.background->traits, held);
}

void take_class(Makeup& makeup, const ClassLevels& levels) {
  TakenClass taken{.level = levels.level,
                   .entry = entry_or_plain(makeup.tables.of(makeup.character.its_edition()).classes,
                                           levels.class_),
                   .traits = find_entry(makeup.edition.classes, levels.class_),
                   .casting = levels.casting};
  if (levels.hit_die) taken.entry.hit_die = *levels.hit_die;
  if (const auto& own = taken.entry.spellcasting; own && !taken.casting)
    taken.casting = {own->ability, kind_of(*own)};
  const auto* subclass = levels.subclass && taken.traits
                             ? find_branch(taken.traits->subclasses, *levels.subclass)
                             : nullptr;
  if (levels.subclass) taken.subclass_name = subclass ? subclass->name : levels.subclass->c_str();
  taken.has_own_subclass = levels.subclass && !subclass;
  makeup.classes.push_back(taken);

  HeldTrait held{.source = taken.entry.name, .level = taken.level, .giver = taken};
  if (taken.traits) hold(makeup, taken.traits->traits, held);
  if (!subclass) return;
  held.source = subclass->name;
  hold(makeup, subclass->traits, held);
}

// Validation has given it its standard name, which is far quicker to find than a spelling.
const Pickable* pickable_named(const TraitTables& edition, const Pick& pick) {
  const auto found = std::ranges::find_if(edition.options, [&](const Pickable& each) {
    return each.traits.at(0).name == pick.name && is_among(each.groups, pick.group);
  });
  return found == edition.options.end() ? nullptr : &*found;
}

void hold_picks(Makeup& makeup) {
  std::vector<Pick> picks = makeup.build.picks;
  if (makeup.background && makeup.background->feat)
    picks.insert(picks.begin(), *makeup.background->feat);
  std::vector<const Pickable*> held_already;
  for (const auto& pick : picks) {
    const auto group = entry_or_plain(makeup.edition.groups, pick.group);
    const auto* option = pickable_named(makeup.edition, pick);
    if (!option) makeup.bare_names.push_back({pick.name, group.name, {}, true});
    if (!option || (option->repeats != true && is_among(held_already, option))) continue;
    held_already.push_back(option);
    HeldTrait held{.source = group.name, .level = makeup.character.level};
    for (const auto& taken : makeup.classes) {
      if (taken.entry.id != group.by_class) continue;
      held.level = taken.level;
      held.giver = taken;
    }
    hold(makeup, option->traits, held);
  }
}

}  // namespace

Makeup::Makeup(const FifthEditionTables& all, const Character& whose)
    : tables(all),
      character(whose),
      build(whose.its_build()),
      edition(all.of(whose.its_edition()).traits),
      species_traits(traits_of_species(all, whose.its_edition(), whose.species)) {
  const auto* known =
      find_in_editions(all, whose.its_edition(), &EditionTables::species, whose.species);
  species = known ? *known : Species{.id = whose.species, .name = whose.species};
  if (build.subspecies && species_traits)
    subspecies = find_branch(species_traits->subspecies, *build.subspecies);
  if (build.background) background = find_entry(edition.backgrounds, *build.background);
  if (build.armor) armor = find_entry(all.armor, *build.armor);
  hold_origin(*this);
  for (const auto& levels : whose.its_classes()) take_class(*this, levels);
  hold_picks(*this);
  hold(*this, build.traits, {.source = "Own", .origin = TraitOrigin::own, .level = whose.level});
}

// A bare armor bonus may stand for armor or for unarmored defense, so it rules out neither.
bool Makeup::wears(std::optional<Wearing> wanted) const {
  if (!wanted) return true;
  if (wanted == Wearing::armor) return armor || character.armor_bonus > 0;
  if (wanted == Wearing::no_heavy_armor) return !armor || armor->category != ArmorCategory::heavy;
  return !armor && (wanted == Wearing::no_armor || build.has_shield != true);
}

const SpeciesTraits* traits_of_species(const FifthEditionTables& tables, Edition edition,
                                       std::string_view id) {
  const bool is_its_own = find_entry(tables.of(edition).species, id) != nullptr;
  return find_entry(tables.of(is_its_own ? edition : other_than(edition)).traits.species, id);
}

const Branch* find_branch(const std::vector<Branch>& branches, std::string_view name) {
  if (const auto* exact = find_entry(branches, name)) return exact;
  const Spelling wanted(name);
  const auto found = std::ranges::find_if(branches, [&](const Branch& each) {
    return goes_by(wanted, {each.id, each.name}) || goes_by(wanted, each.also_called);
  });
  return found == branches.end() ? nullptr : &*found;
}

const Pickable* find_pickable(const TraitTables& edition, const Pick& pick) {
  if (const auto* exact = pickable_named(edition, pick)) return exact;
  const Spelling wanted(pick.name);
  const auto found = std::ranges::find_if(edition.options, [&](const Pickable& each) {
    return is_among(each.groups, pick.group) &&
           (goes_by(wanted, {each.traits.at(0).name}) || goes_by(wanted, each.also_called));
  });
  return found == edition.options.end() ? nullptr : &*found;
}

}  // namespace rk::fifth_edition
