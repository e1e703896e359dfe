#include "core/vocabulary/name_match.hpp"
#include "files/characters/foreign/adoption.hpp"

// Class, species, background and scores.
namespace rk::foreign {
namespace {

// "Champion (Legacy)" is a Champion.
std::string_view before_brackets(std::string_view name) { return name.substr(0, name.find(" (")); }

template <class Entry>
const Entry* entry_called(const std::vector<Entry>& table, std::string_view name,
                          std::string_view id = "") {
  const auto found = std::ranges::find_if(table, [&](const Entry& entry) {
    return is_same_name(entry.name, before_brackets(name)) || entry.id == id;
  });
  return found == table.end() ? nullptr : &*found;
}

std::vector<std::string> names_of(const Branch& branch) {
  auto names = branch.also_called;
  names.insert(names.end(), {branch.id, branch.name});
  return names;
}

const Branch* find_subclass(const EditionTables& tables, const std::string& class_id,
                            const ForeignClass& theirs) {
  const auto* traits = find_entry(tables.traits.classes, class_id);
  if (!traits) return nullptr;
  for (const auto& branch : traits->subclasses) {
    for (const auto& name : names_of(branch)) {
      if (is_same_name(name, before_brackets(*theirs.subclass))) return &branch;
      if (is_same_name(name, theirs.subclass_id)) return &branch;
    }
  }
  return nullptr;
}

int hit_die_for(Adoption& adoption, const ForeignClass& theirs) {
  constexpr int commonest = 8;
  if (is_among(std::vector{4, 6, 8, 10, 12}, theirs.hit_die.value_or(0))) return *theirs.hit_die;
  adoption.notes.add("The file gives no usual hit die, so a d8 stands in for that of", theirs.name);
  return commonest;
}

ClassLevels adopt_class(Adoption& adoption, const ForeignClass& theirs) {
  ClassLevels ours{.class_ = theirs.name, .level = theirs.level, .subclass = theirs.subclass};
  const auto* known = entry_called(adoption.tables().classes, theirs.name, theirs.id);
  if (known) {
    ours.class_ = known->id;
    adoption.known_classes.insert(theirs.name);
  } else {
    adoption.notes.add("The rules lack this class, so new levels bring no features", theirs.name);
  }
  if (!known || theirs.hit_die.value_or(known->hit_die) != known->hit_die) {
    ours.hit_die = hit_die_for(adoption, theirs);
  }
  const bool casts_alike = known && known->spellcasting && theirs.casting &&
                           known->spellcasting->ability == theirs.casting->ability;
  if (!casts_alike) ours.casting = theirs.casting;
  if (!theirs.subclass) return ours;
  if (const auto* branch = find_subclass(adoption.tables(), ours.class_, theirs)) {
    ours.subclass = branch->id;
    adoption.classes_with_known_subclass.insert(theirs.name);
  } else {
    adoption.notes.add(heading::only_named, *theirs.subclass);
  }
  return ours;
}

// "Hill Dwarf" is a dwarf, and "Half-Dwarf" is none.
const Species* species_within(const std::vector<Species>& table, std::string_view name) {
  const auto found = std::ranges::find_if(table, [&](const Species& species) {
    return has_words(name, species.name) &&
           has_words(name, "half") == has_words(species.name, "half");
  });
  return found == table.end() ? nullptr : &*found;
}

// The only one that the hints name.
const Branch* hinted_branch(const std::vector<Branch>& branches,
                            const std::vector<std::string>& hints) {
  const Branch* found = nullptr;
  for (const auto& branch : branches) {
    const bool is_named = std::ranges::any_of(names_of(branch), [&](const std::string& name) {
      return std::ranges::any_of(hints, [&](const auto& hint) { return has_words(hint, name); });
    });
    if (is_named && found) return nullptr;
    if (is_named) found = &branch;
  }
  return found;
}

void adopt_subspecies(Adoption& adoption, const Species& species, Edition edition) {
  const auto& theirs = adoption.theirs.species;
  const auto* traits =
      find_entry(adoption.rules.fifth_edition.of(edition).traits.species, species.id);
  const auto branches = traits ? traits->subspecies : std::vector<Branch>();
  const bool says_more =
      has_words(*theirs.name, species.name) && !is_same_name(*theirs.name, species.name);
  auto hints = says_more ? std::vector<std::string>{*theirs.name} : theirs.lineage_hints;
  hints.resize(std::min(hints.size(), limits::list_items));
  const auto* branch = hinted_branch(branches, hints);
  if (branch) {
    adoption.build.subspecies = branch->id;
  } else if (says_more) {
    adoption.build.subspecies = theirs.name;
    adoption.notes.add(heading::only_named, *theirs.name);
  }
  adoption.is_species_known = branch || (!says_more && branches.empty());
}

const Species* species_in(const Adoption& adoption, Edition edition) {
  const auto& theirs = adoption.theirs.species;
  const auto& table = adoption.rules.fifth_edition.of(edition).species;
  if (!theirs.name) return nullptr;
  const auto* named = species_within(table, *theirs.name);
  return named ? named : find_entry(table, theirs.id);
}

// The rules look for a species in the character's edition first, and then in the other.
void adopt_species(Adoption& adoption) {
  const auto& theirs = adoption.theirs.species;
  auto found_in = adoption.theirs.edition;
  if (!species_in(adoption, found_in)) found_in = other_than(found_in);
  const auto* known = species_in(adoption, found_in);
  const auto edition = theirs.edition.value_or(std::min(found_in, adoption.theirs.edition));
  if (known && edition == found_in) {
    adoption.character.species = known->id;
    return adopt_subspecies(adoption, *known, edition);
  }
  // The other edition's species of that name has other traits.
  Name name = theirs.name.value_or("Unknown");
  if (known) name = *as_name(fmt::format("{} ({})", name.c_str(), name_of(edition)));
  adoption.character.species = name;
  adoption.build.has_own_species = true;
  if (theirs.name) {
    adoption.notes.add(heading::only_named, name);
  } else {
    adoption.notes.add("The file names no species");
  }
}

bool has_skills_of(const Background& background, const Names& skills) {
  return std::ranges::all_of(background.traits, [&](const Trait& trait) {
    return !trait.proficiencies ||
           std::ranges::all_of(trait.proficiencies->skills,
                               [&](const Name& skill) { return is_among(skills, skill); });
  });
}

void adopt_background(Adoption& adoption) {
  auto name = adoption.theirs.background;
  if (!name) return;
  const auto* known = entry_called(adoption.tables().traits.backgrounds, *name);
  if (known && has_skills_of(*known, adoption.theirs.skills)) {
    adoption.build.background = known->id;
    return;
  }
  if (known) name = Name(known->name + " (customised)");
  adoption.build.background = name;
  adoption.notes.add(heading::only_named, *name);
}

}  // namespace

void adopt_origins(Adoption& adoption) {
  const auto& theirs = adoption.theirs;
  auto& character = adoption.character;
  character.name = theirs.name.value_or("Unnamed");
  character.edition = theirs.edition;
  character.level = total_level(theirs.classes);
  auto& classes = character.classes.emplace();
  for (const auto& each : theirs.classes) classes.push_back(adopt_class(adoption, each));
  character.class_ = classes.front().class_;

  // Less than its level takes is a figure that its table doesn't keep.
  const auto* row = row_for_level(adoption.rules.fifth_edition.levels, character.level);
  if (theirs.xp && *theirs.xp >= row->xp) character.xp = std::min(*theirs.xp, limits::experience);

  for (const auto ability : all_abilities) {
    character.abilities[ability] = std::clamp(theirs.scores[ability], 1, limits::ability_score);
  }
  adoption.build.has_final_scores = true;
  adoption.build.imported_from = theirs.format;
  adopt_species(adoption);
  adopt_background(adoption);
}

}  // namespace rk::foreign
