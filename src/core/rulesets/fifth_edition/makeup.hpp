#pragma once

#include "core/rulesets/fifth_edition/tables.hpp"
#include "core/vocabulary/look_up.hpp"

// A character's choices, looked up in the tables of its edition.
namespace rk::fifth_edition {

struct TakenClass {
  int level = 1;
  CharacterClass entry;
  const ClassTraits* traits = nullptr;  // nullptr for a class that the rules lack
  std::optional<std::string> subclass_name;
  bool has_own_subclass = false;
  std::optional<ClassCasting> casting;
};

enum class TraitOrigin : unsigned char { species, training, own };

struct HeldTrait {
  const Trait* trait = nullptr;
  std::string source;
  TraitOrigin origin = TraitOrigin::training;
  int level = 1;                    // that its amounts go by
  std::optional<TakenClass> giver;  // the class that it goes by
};

// It points into the tables and the character.
struct Makeup {
  Makeup(const FifthEditionTables& all, const Character& whose);

  bool wears(std::optional<Wearing> wanted) const;

  const FifthEditionTables& tables;
  const Character& character;
  const Build& build;
  const TraitTables& edition;
  Species species;
  const SpeciesTraits* species_traits = nullptr;
  const Branch* subspecies = nullptr;
  const Background* background = nullptr;
  const Armor* armor = nullptr;
  std::vector<TakenClass> classes;
  std::vector<HeldTrait> traits;
  std::vector<TraitLine> bare_names;  // picks that the rules lack
};

// What the edition lacks is taken from the other.
template <class Entry>
const Entry* find_in_editions(const FifthEditionTables& tables, Edition edition,
                              std::vector<Entry> EditionTables::*table, std::string_view id) {
  const auto* own = find_entry(tables.of(edition).*table, id);
  return own ? own : find_entry(tables.of(other_than(edition)).*table, id);
}

const SpeciesTraits* traits_of_species(const FifthEditionTables& tables, Edition edition,
                                       std::string_view id);

// These go by any of its names, in any spelling.
const Branch* find_branch(const std::vector<Branch>& branches, std::string_view name);
const Pickable* find_pickable(const TraitTables& edition, const Pick& pick);

}  // namespace rk::fifth_edition
