#pragma once

#include "core/rulesets/rulebook.hpp"
#include "core/vocabulary/name_match.hpp"
#include "files/characters/foreign/notes.hpp"
#include "files/characters/foreign/values.hpp"

// A character as another program has it. Each format's reader fills one in, by that format's rules
// and with no regard to what ours give.
namespace rk::foreign {

// Formats count either what is gone or what is left.
struct Depletion {
  std::optional<int> spent;
  std::optional<int> left;

  int spent_of(int max) const { return std::clamp(left ? max - *left : spent.value_or(0), 0, max); }
};

// One total of their sheet.
struct StatedFigure {
  Figure figure = Figure::ac;
  std::optional<std::string> of;
  int value = 0;
};

struct ForeignClass {
  Name name;
  std::string id;  // stays in English where the name is translated
  int level = 1;
  std::optional<Name> subclass;
  std::string subclass_id;
  std::optional<int> hit_die;
  std::optional<ClassCasting> casting;
  std::optional<int> spell_save_dc;
  std::optional<int> spell_attack;
};

struct ForeignSpecies {
  std::optional<Name> name;  // "Hill Dwarf"
  std::string id;
  std::optional<Edition> edition;
  std::vector<std::string> lineage_hints;  // names that may tell its subspecies
};

struct ForeignUses {
  int max = 1;
  Depletion depletion;
  Refill refill = Refill::long_rest;
  bool short_rest_gives_one = false;
  bool is_proficiency_bonus = false;
};

enum class Giver : unsigned char { base_class, subclass, species, item, other };

// A class feature, a feat, a magic item or their like.
struct ForeignFeature {
  Trait trait;  // a power's `spends` names another of these
  Giver giver = Giver::other;
  std::string class_name;
  std::optional<Name> pick_group;
  std::optional<ForeignUses> uses;
  bool is_partly_read = false;

  void add(const FigureChange& change) { is_partly_read |= !add_if_room(trait.figures, change); }
  void add(const Modifier& modifier) { is_partly_read |= !add_once(trait.modifiers, modifier); }
};

struct ForeignWeapon {
  Arm arm;  // its `base` is any name for the plain weapon
  std::optional<int> to_hit;
  std::optional<int> flat_damage;  // all that isn't dice
};

enum class Readiness : unsigned char { prepared, unprepared, ritual_only, at_will, limited };

struct ForeignSpell {
  Name name;
  std::string id;
  Readiness readiness = Readiness::prepared;
  std::optional<Name> giver;  // the feature or item
  std::optional<Ability> ability;
  std::optional<ForeignUses> uses;
};

struct ForeignArmor {
  Name name;
  std::string base;
  ArmorCategory category = ArmorCategory::light;
  int base_ac = 10;
};

struct ForeignSlots {
  // Ordinary slots from level 1, where the format states them.
  std::array<std::optional<int>, limits::spell_level> max;
  bool max_counts_pact_slots = false;
  std::array<Depletion, limits::spell_level> ordinary;
  Depletion pact;
};

struct ForeignCharacter {
  std::string format;
  std::optional<Name> name;
  Edition edition = Edition::of_2014;
  std::optional<int> xp;
  std::vector<ForeignClass> classes;  // the starting one first
  ForeignSpecies species;
  std::optional<Name> background;
  PerAbility<int> scores;  // without what `features` do to them

  Names skills;  // ids
  Names expertise;
  Few<Ability> saves;
  Names weapon_proficiencies;  // "simple", "martial", or a weapon's name
  Names masteries;
  Few<Modifier> defenses;

  std::optional<ForeignArmor> armor;
  bool has_shield = false;
  std::vector<ForeignWeapon> weapons;
  std::vector<Spelling> weapon_names;
  std::vector<ForeignFeature> features;
  std::vector<ForeignSpell> spells;
  bool may_lack_given_spells = false;  // such as a domain's
  ForeignSlots slots;

  std::vector<StatedFigure> stated;
  Depletion hit_points;
  int temp_hp = 0;
  Notes notes;

  void state(Figure figure, int value) { stated.push_back({figure, std::nullopt, bounded(value)}); }
  void state(Figure figure, std::string of, int value) {
    stated.push_back({figure, std::move(of), bounded(value)});
  }

  // Says whether the word is a damage type, or a condition to be immune to.
  bool defend(ModifierKind kind, std::string_view word);

  // Says whether it is worth working out: a second of one name isn't, nor one too many.
  bool has_room_for_weapon(const Name& weapon);
};

// What a feature does in one step: damage after a save, or healing.
Power plain_power(const Name& name, FeatureKind kind, SpellAim aim, SpellStep step);

// Throws codec::InputError unless the classes' levels are those of a character.
int total_level(const std::vector<ForeignClass>& classes);

[[noreturn]] void refuse(const std::string& why);

}  // namespace rk::foreign
