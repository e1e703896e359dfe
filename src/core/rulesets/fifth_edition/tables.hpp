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
  std::optional<bool> rounds_up;  // a half caster then has slots from level 1
  RK_FIELDS(Spellcasting, ability, slots, rounds_up)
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

RK_ENUM(ArmorCategory, light, medium, heavy)

struct Armor {
  std::string id;
  std::string name;
  ArmorCategory category = ArmorCategory::light;
  int base = 10;
  std::optional<int> max_dex;   // heavy armor counts no DEX at all
  std::optional<int> strength;  // with less, its wearer is slowed
  std::optional<bool> hinders_stealth;
  RK_FIELDS(Armor, id, name, category, base, max_dex, strength, hinders_stealth)
};

// A subspecies or a subclass.
struct Branch {
  std::string id;
  std::string name;
  std::vector<std::string> also_called;
  std::vector<Trait> traits;
  RK_FIELDS(Branch, id, name, also_called, traits)
};

struct SpeciesTraits {
  std::string id;
  std::vector<Trait> traits;
  std::vector<Branch> subspecies;  // the first is suggested
  RK_FIELDS(SpeciesTraits, id, traits, subspecies)
};

struct Background {
  std::string id;
  std::string name;
  std::vector<Ability> abilities;  // that its increases may go to
  std::optional<Pick> feat;
  std::vector<Trait> traits;
  RK_FIELDS(Background, id, name, abilities, feat, traits)
};

// What a new player is offered. Each list is in order of merit.
struct Suggestions {
  std::vector<Ability> abilities;  // all six
  std::optional<std::string> background;
  std::optional<std::string> armor;
  std::optional<bool> has_shield;
  std::vector<std::string> weapons;
  std::vector<std::string> skills;
  std::vector<std::string> options;  // by name, of any group
  std::vector<std::string> spells;   // and cantrips
  RK_FIELDS(Suggestions, abilities, background, armor, has_shield, weapons, skills, options, spells)
};

// What a class gives one who started in another, in place of its saves, skills and weapons.
struct Multiclassing {
  std::vector<Ability> needs_all;  // at 13
  std::vector<Ability> needs_one;
  Names weapons;  // ids or tags
  std::optional<int> skill_count;
  RK_FIELDS(Multiclassing, needs_all, needs_one, weapons, skill_count)
};

struct ClassTraits {
  std::string id;
  std::vector<Trait> traits;
  int subclass_level = 3;
  std::vector<Branch> subclasses;
  Multiclassing multiclassing;
  std::vector<int> cantrips;  // from level 1, as `spells` is
  std::vector<int> spells;
  std::optional<bool> spells_add_modifier;
  Suggestions suggested;
  RK_FIELDS(ClassTraits, id, traits, subclass_level, subclasses, multiclassing, cantrips, spells,
            spells_add_modifier, suggested)
};

// A feat, a fighting style or their like. Its name is that of its first trait.
struct Pickable {
  std::vector<std::string> groups;
  std::vector<std::string> also_called;
  std::optional<int> level;  // the lowest at which it is offered
  std::optional<bool> repeats;
  std::vector<Trait> traits;
  RK_FIELDS(Pickable, groups, also_called, level, repeats, traits)
};

struct PickGroup {
  std::string id;  // "fighting-style"
  std::string name;
  std::optional<std::string> by_class;  // whose level and ability its traits go by
  RK_FIELDS(PickGroup, id, name, by_class)
};

// What mastering a weapon adds to its attacks. Its saves take the wielder's DC, and its modifiers
// that state no amount take the attack's ability modifier.
struct Mastery {
  std::string id;
  std::string name;
  Few<Rider> riders;
  Few<Modifier> modifiers;
  std::string text;
  RK_FIELDS(Mastery, id, name, riders, modifiers, text)
};

struct TraitTables {
  std::string credit;
  std::vector<ClassTraits> classes;
  std::vector<SpeciesTraits> species;
  std::vector<Background> backgrounds;
  std::vector<PickGroup> groups;
  std::vector<Pickable> options;
  std::vector<Mastery> masteries;
  bool long_rest_gives_all_hit_dice = false;
  RK_FIELDS(TraitTables, credit, classes, species, backgrounds, groups, options, masteries,
            long_rest_gives_all_hit_dice)
};

struct EditionTables {
  std::vector<Species> species;
  std::vector<CharacterClass> classes;
  std::vector<Weapon> weapons;
  TraitTables traits;
};

struct FifthEditionTables {
  std::map<Edition, EditionTables> editions;
  std::vector<Skill> skills;
  std::vector<Armor> armor;
  std::vector<int> standard_array;
  PointBuy point_buy;
  std::vector<FifthEditionLevel> levels;  // from level 1

  const EditionTables& of(Edition edition) const { return editions.at(edition); }
};

}  // namespace rk
