#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/vocabulary/character.hpp"
#include "core/vocabulary/weapon.hpp"

// The 5e facts that characters are built from.
namespace rk {

// Increases that the player places: `amount` on each of `count` different abilities.
struct IncreaseChoice {
  int count = 0;
  int amount = 0;
  std::vector<Ability> from;
  RK_FIELDS(IncreaseChoice, count, amount, from)
};

struct Species {
  std::string id;
  std::string name;
  std::string size;
  int speed = 30;
  std::map<Ability, int> increases;
  std::optional<IncreaseChoice> choice;
  RK_FIELDS(Species, id, name, size, speed, increases, choice)
};

RK_ENUM(SlotTable, full, half, pact)

struct Spellcasting {
  Ability ability = Ability::INT;
  SlotTable slots = SlotTable::full;
  std::optional<std::vector<int>> first_level_slots_2024;  // where the table has none
  RK_FIELDS(Spellcasting, ability, slots, first_level_slots_2024)
};

struct CharacterClass {
  std::string id;
  std::string name;
  int hit_die = 8;
  std::vector<Ability> primary_abilities;
  std::vector<Ability> saves;
  std::optional<Spellcasting> spellcasting;
  int skill_count = 0;  // advice for a builder, like `skills`: backgrounds and feats add more
  std::vector<std::string> skills;
  std::vector<WeaponCategory> weapon_categories;
  std::vector<std::string> weapons;  // proficiencies beyond the categories
  RK_FIELDS(CharacterClass, id, name, hit_die, primary_abilities, saves, spellcasting, skill_count,
            skills, weapon_categories, weapons)
};

struct Skill {
  std::string id;
  std::string name;
  Ability ability = Ability::STR;
  RK_FIELDS(Skill, id, name, ability)
};

struct ScoreCost {
  int score = 8;
  int points = 0;
  RK_FIELDS(ScoreCost, score, points)
};

struct PointBuy {
  int budget = 0;
  std::vector<ScoreCost> costs;
  RK_FIELDS(PointBuy, budget, costs)
};

struct FifthEditionLevel {
  int xp = 0;
  std::map<SlotTable, std::vector<int>> spell_slots;
  RK_FIELDS(FifthEditionLevel, xp, spell_slots)
};

struct FifthEditionTables {
  std::vector<Species> species;
  std::vector<CharacterClass> classes;
  std::vector<Skill> skills;
  std::vector<Weapon> weapons;
  std::vector<int> standard_array;
  PointBuy point_buy;
  std::vector<FifthEditionLevel> levels;  // from level 1
};

}  // namespace rk
