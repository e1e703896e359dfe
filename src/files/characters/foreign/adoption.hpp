#pragma once

#include "core/vocabulary/kit.hpp"
#include "files/characters/foreign/foreign_character.hpp"

// The steps that turn another program's character into one of ours, in the order that they run.
namespace rk::foreign {

// What is given up, in this order, until the character is small enough.
enum class Shedding : unsigned char { nothing, bare_names, spare_spells, own_traits };

struct Adoption {
  const Rulebook& rules;
  const ForeignCharacter& theirs;
  Shedding shedding = Shedding::nothing;
  Notes notes;
  std::vector<StatedFigure> stated;
  Character character;  // without its build
  Build build;
  Wear wear;

  // Those whose features our rules give, under the names that the file has for them.
  std::set<std::string> known_classes;
  std::set<std::string> classes_with_known_subclass;
  bool is_species_known = false;

  const EditionTables& tables() const { return rules.fifth_edition.of(theirs.edition); }

  // As it stands. These throw codec::InputError if the rules refuse it.
  Character whole() const;
  Kit kit() const;

  void add_trait(Trait trait);
  void mark_spent(const std::string& counter, int spent);
};

void adopt_origins(Adoption& adoption);
void adopt_features(Adoption& adoption);
void adopt_proficiencies(Adoption& adoption);
void adopt_gear(Adoption& adoption);
void adopt_spells(Adoption& adoption);

// Stores each difference between our sheet and theirs as an adjustment.
void reconcile(Adoption& adoption);

// nullptr for one that the rules lack.
const Weapon* find_weapon(const std::vector<Weapon>& weapons, std::string_view name);

}  // namespace rk::foreign
