#pragma once

#include "core/rulesets/rulebook.hpp"

namespace rk {

struct BestiaryFile {
  std::string credit;
  std::vector<Creature> creatures;
  RK_FIELDS(BestiaryFile, credit, creatures)
};

struct BestiaryActionsFile {
  std::string credit;
  std::map<CreatureId, std::map<std::string, Shared<Automation>>> creatures;  // then by feature
  RK_FIELDS(BestiaryActionsFile, credit, creatures)
};

struct SpellsFile {
  std::string credit;
  std::vector<Spell> spells;
  RK_FIELDS(SpellsFile, credit, spells)
};

struct SpeciesFile {
  std::string credit;
  std::vector<Species> species;
  RK_FIELDS(SpeciesFile, credit, species)
};

struct ClassesFile {
  std::string credit;
  std::vector<CharacterClass> classes;
  RK_FIELDS(ClassesFile, credit, classes)
};

struct SkillsFile {
  std::string credit;
  std::vector<Skill> skills;
  RK_FIELDS(SkillsFile, credit, skills)
};

struct WeaponsFile {
  std::string credit;
  std::vector<Weapon> weapons;
  RK_FIELDS(WeaponsFile, credit, weapons)
};

struct ArmorFile {
  std::string credit;
  std::vector<Armor> armor;
  RK_FIELDS(ArmorFile, credit, armor)
};

struct ProgressionFile {
  std::string credit;
  std::vector<int> standard_array;
  PointBuy point_buy;
  std::vector<FifthEditionLevel> levels;
  RK_FIELDS(ProgressionFile, credit, standard_array, point_buy, levels)
};

// Read from seed-data/ on first use.
const Rulebook& bundled_rules();

}  // namespace rk
