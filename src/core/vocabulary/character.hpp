#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/types/bounded.hpp"
#include "core/types/enum_names.hpp"
#include "core/vocabulary/terms.hpp"

namespace rk {

RK_ENUM(Ruleset, fifth_edition, basic_fantasy)

template <>
inline constexpr auto enum_names<Ruleset> = std::array<std::string_view, 2>{"5e", "basic-fantasy"};

using Level = Int<1, limits::level>;
using Score = Int<1, limits::ability_score>;
using StatedModifier = Int<-limits::stated_modifier, limits::stated_modifier>;

using SpellNames = List<Name, limits::spells_per_caster>;

// Only what was chosen or rolled. Everything else is derived into a Sheet.
struct Character {
  Ruleset ruleset = Ruleset::fifth_edition;
  Name name;
  Name species;  // Basic Fantasy's race
  Name class_;   // NOLINT(readability-identifier-naming): "class" outside the program
  Level level;
  std::optional<Int<0, limits::experience>> xp;
  PerAbility<Score> abilities;  // before the species' increases
  List<Ability, 6> species_choices;
  List<Name, limits::list_items> skills;
  std::optional<Int<-limits::armor_class, limits::armor_class>> armor_bonus;
  std::optional<Int<0, limits::speed_feet>> speed_override;
  List<Name, limits::list_items> weapons;
  List<Text<limits::ability_text_chars>, limits::list_items> special_abilities;
  std::optional<Int<1, limits::hit_points>> rolled_hp;            // Basic Fantasy's maximum
  std::optional<Prose<limits::other_fields_chars>> other_fields;  // of an uploaded file, as JSON
  // Where an uploaded Basic Fantasy file states another modifier than its score gives.
  std::optional<PerAbility<std::optional<StatedModifier>>> modifier_overrides;
  // These are for 5e. An edit that leaves one out keeps it as it was.
  std::optional<Edition> edition;               // absent for 2014
  std::optional<SpellNames> spells;             // that it can cast
  std::optional<SpellNames> unprepared_spells;  // known, and cast only as rituals
  RK_FIELDS(Character, ruleset, name, species, class_, level, xp, abilities, species_choices,
            skills, armor_bonus, speed_override, weapons, special_abilities, rolled_hp,
            other_fields, modifier_overrides, edition, spells, unprepared_spells)
};

struct AbilityFigures {
  int score = 10;
  int modifier = 0;
  std::optional<int> save;  // 5e
  RK_FIELDS(AbilityFigures, score, modifier, save)
};

struct AttackFigures {
  std::string weapon;
  std::string name;
  int attack_bonus = 0;
  std::string damage;  // a dice expression
  std::optional<DamageType> damage_type;
  RK_FIELDS(AttackFigures, weapon, name, attack_bonus, damage, damage_type)
};

struct HitDice {
  int count = 1;
  int sides = 8;
  RK_FIELDS(HitDice, count, sides)
};

struct NamedFigure {
  std::string id;    // "death_ray_or_poison"
  std::string name;  // "Death ray or poison"
  std::optional<int> value;
  std::optional<std::string> mark;  // in place of a value, as turning's "T" and "D"
  RK_FIELDS(NamedFigure, id, name, value, mark)
};

// Every class has every list, in the rule book's order.
struct BasicFantasyFigures {
  int attack_bonus = 0;
  std::vector<NamedFigure> saving_throws;
  std::vector<NamedFigure> thief_skills;
  std::vector<NamedFigure> turn_undead;
  RK_FIELDS(BasicFantasyFigures, attack_bonus, saving_throws, thief_skills, turn_undead)
};

struct Sheet {
  std::string species_name;
  std::string class_name;
  int level = 1;
  PerAbility<AbilityFigures> abilities;
  std::optional<int> proficiency_bonus;
  std::map<std::string, int> skills;
  std::optional<int> passive_perception;
  int ac = 10;
  int initiative = 0;
  int speed = 30;
  int max_hp = 1;
  HitDice hit_dice;
  std::optional<int> spell_save_dc;
  std::optional<int> spell_attack_bonus;
  std::vector<int> spell_slots;  // from level 1 up to the highest that it has
  bool slots_return_on_short_rest = false;
  std::vector<AttackFigures> attacks;
  std::optional<int> xp_for_next_level;  // absent at the top level
  std::optional<BasicFantasyFigures> basic_fantasy;
  RK_FIELDS(Sheet, species_name, class_name, level, abilities, proficiency_bonus, skills,
            passive_perception, ac, initiative, speed, max_hp, hit_dice, spell_save_dc,
            spell_attack_bonus, spell_slots, slots_return_on_short_rest, attacks, xp_for_next_level,
            basic_fantasy)
};

}  // namespace rk
