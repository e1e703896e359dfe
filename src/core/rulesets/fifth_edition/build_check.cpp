#include "core/rulesets/fifth_edition/build_check.hpp"

#include <set>

#include "core/rulesets/fifth_edition/makeup.hpp"
#include "core/vocabulary/standard_names.hpp"

namespace rk::fifth_edition {
namespace {

// A rejection lists only the edition's own.
template <class Entry>
Result<const Entry*> standardise_in(const FifthEditionTables& tables, Edition edition,
                                    std::vector<Entry> EditionTables::*table, Name& typed,
                                    std::string_view field) {
  auto own = standardise(typed, tables.of(edition).*table, field);
  if (own) return own;
  const auto other = standardise(typed, tables.of(other_than(edition)).*table, field);
  return other ? other : own;
}

Result<void> standardise_weapons(const FifthEditionTables& tables, Edition edition, Names& names,
                                 std::string_view field) {
  Names distinct;
  for (int index = 0; auto& name : names) {
    const auto weapon = standardise_in(tables, edition, &EditionTables::weapons, name,
                                       fmt::format("{}[{}]", field, index++));
    if (!weapon) return weapon.error();
    if (!is_among(distinct, name)) distinct.push_back(name);
  }
  names = std::move(distinct);
  return {};
}

Result<void> check_species_choices(const Species& species, const Character& character,
                                   bool is_draft) {
  const auto& chosen = character.species_choices;
  const bool are_unused =
      character.edition == Edition::of_2024 || character.its_build().has_final_scores == true;
  if (chosen.empty() && (!species.choice || are_unused)) return {};
  if (!species.choice)
    return invalid("speciesChoices", "must be empty: {} has nothing to choose", species.name);
  const auto& choice = *species.choice;
  std::set<Ability> allowed_and_chosen;
  std::vector<std::string_view> allowed;
  for (const auto ability : choice.from) {
    allowed.push_back(name_of(ability));
    if (is_among(chosen, ability)) allowed_and_chosen.insert(ability);
  }
  if ((is_draft || std::ssize(chosen) == choice.count) &&
      allowed_and_chosen.size() == chosen.size())
    return {};
  return invalid("speciesChoices", "must name {} different abilities for {}, out of: {}",
                 choice.count, species.name, fmt::join(allowed, ", "));
}

Result<void> standardise_class(const EditionTables& edition, ClassLevels& levels,
                               std::string_view field) {
  const auto entry = standardise(levels.class_, edition.classes, field);
  if (!entry) return levels.hit_die ? Result<void>() : entry.error();
  const auto* traits = find_entry(edition.traits.classes, levels.class_);
  const auto* subclass =
      traits && levels.subclass ? find_branch(traits->subclasses, *levels.subclass) : nullptr;
  if (subclass) levels.subclass = subclass->id;
  return {};
}

Result<void> standardise_classes(const EditionTables& edition, Character& character) {
  if (!character.classes || character.classes->empty()) {
    const auto entry = standardise(character.class_, edition.classes, "class");
    return entry ? Result<void>() : entry.error();
  }
  int total = 0;
  std::vector<Spelling> seen;
  for (auto& levels : *character.classes) {
    const auto field = fmt::format("classes[{}].class", seen.size());
    if (auto known = standardise_class(edition, levels, field); !known) return known;
    if (is_among(seen, Spelling(levels.class_)))
      return invalid(field, "names {} a second time", levels.class_.c_str());
    seen.emplace_back(levels.class_);
    total += levels.level;
  }
  const auto& first = character.classes->front().class_;
  if (Spelling(character.class_) != seen.front())
    return invalid("class", "must be {}, the first of its classes", first.c_str());
  character.class_ = first;
  if (total == character.level) return {};
  return invalid("level", "must be {}, the total of its classes' levels", total);
}

// What a figure may be of. Empty where any name will do, and absent where it takes none.
std::optional<std::vector<Skill>> subjects_of(const FifthEditionTables& tables, Figure figure) {
  using enum Figure;
  std::vector<Skill> subjects;
  const auto add = [&](std::string_view id) { subjects.push_back({std::string(id)}); };
  if (figure == score || figure == save || figure == check) {
    std::ranges::for_each(enum_names<Ability>, add);
  } else if (figure == skill) {
    subjects = tables.skills;
  } else if (figure == passive) {
    std::ranges::for_each(std::array{"perception", "insight", "investigation"}, add);
  } else if (figure == spell_slots) {
    for (int level = 1; level <= limits::spell_level; ++level) add(std::to_string(level));
  } else if (!is_among(std::vector{spell_save_dc, spell_attack, attack, damage, uses}, figure)) {
    return std::nullopt;
  }
  return subjects;
}

template <class Change>
Result<void> standardise_changes(const FifthEditionTables& tables, std::vector<Change>& changes,
                                 std::string_view list) {
  for (int index = 0; auto& change : changes) {
    const auto field = fmt::format("{}[{}].of", list, index++);
    if (!change.of) continue;
    const auto subjects = subjects_of(tables, change.figure);
    if (!subjects) return invalid(field, "must be left out for {}", name_of(change.figure));
    if (subjects->empty()) continue;
    if (const auto known = standardise(*change.of, *subjects, field); !known) return known.error();
  }
  return {};
}

Result<void> standardise_trait(const FifthEditionTables& tables, Trait& trait) {
  if (trait.uses && trait.uses->refill < Refill::short_rest)
    return invalid("uses.refill", "must be one of: short_rest, long_rest");
  if (auto& given = trait.proficiencies) {
    if (auto known = standardise_each(given->skills, tables.skills, "proficiencies.skills"); !known)
      return known;
  }
  return standardise_changes(tables, trait.figures, "figures");
}

Result<void> standardise_arms(const FifthEditionTables& tables, Edition edition, Build& build) {
  std::vector<Spelling> seen;
  for (auto& arm : build.arms) {
    const auto path = fmt::format("arms[{}]", seen.size());
    if (is_among(seen, Spelling(arm.name)))
      return invalid(path + ".name", "is that of another weapon: {}", arm.name.c_str());
    seen.emplace_back(arm.name);
    if (!arm.base) continue;
    const auto base =
        standardise_in(tables, edition, &EditionTables::weapons, *arm.base, path + ".base");
    if (!base) return base.error();
  }
  return standardise_weapons(tables, edition, build.masteries, "masteries");
}

// Any of these may be one that the rules lack.
void standardise_labels(const FifthEditionTables& tables, const Character& character,
                        Build& build) {
  const auto& edition = tables.of(character.its_edition()).traits;
  const auto* species = traits_of_species(tables, character.its_edition(), character.species);
  const auto* subspecies =
      species && build.subspecies ? find_branch(species->subspecies, *build.subspecies) : nullptr;
  if (subspecies) build.subspecies = subspecies->id;
  if (build.background) std::ignore = standardise(*build.background, edition.backgrounds, "");
  for (auto& pick : build.picks) {
    std::ignore = standardise(pick.group, edition.groups, "");
    if (const auto* option = find_pickable(edition, pick)) pick.name = option->traits.at(0).name;
  }
}

Result<void> standardise_build(const FifthEditionTables& tables, const Character& character,
                               Build& build) {
  standardise_labels(tables, character, build);
  if (build.armor) {
    if (const auto armor = standardise(*build.armor, tables.armor, "armor"); !armor)
      return armor.error();
  }
  for (int index = 0; auto& trait : build.traits) {
    if (const auto sound = standardise_trait(tables, trait); !sound)
      return sound.error().within(fmt::format("traits[{}]", index));
    ++index;
  }
  for (int index = 0; const auto& roll : build.hit_die_rolls) {
    if (roll.face > roll.sides)
      return invalid(fmt::format("hitDieRolls[{}].face", index), "must be at most its sides");
    ++index;
  }
  if (auto known = standardise_each(build.expertise, tables.skills, "expertise"); !known)
    return known;
  if (auto known = standardise_arms(tables, character.its_edition(), build); !known) return known;
  return standardise_changes(tables, build.adjustments, "adjustments");
}

}  // namespace

Result<void> standardise_choices(const FifthEditionTables& tables, Character& character,
                                 bool is_draft) {
  const auto edition = character.its_edition();
  const auto species =
      standardise_in(tables, edition, &EditionTables::species, character.species, "species");
  if (!species && character.its_build().has_own_species != true) return species.error();
  if (auto known = standardise_classes(tables.of(edition), character); !known) return known;
  const auto entry = species ? **species : Species{.name = character.species};
  if (auto chosen = check_species_choices(entry, character, is_draft); !chosen) return chosen;
  if (auto known = standardise_each(character.skills, tables.skills, "skills"); !known)
    return known;
  if (auto known = standardise_weapons(tables, edition, character.weapons, "weapons"); !known)
    return known;
  if (!character.build) return {};
  auto build = **character.build;
  if (const auto sound = standardise_build(tables, character, build); !sound)
    return sound.error().within("build");
  character.build = std::move(build);
  return {};
}

}  // namespace rk::fifth_edition
