#pragma once

#include <map>

#include "core/vocabulary/build.hpp"

// The figures that are derived from a character.
namespace rk {

struct AbilityFigures {
  int score = 10;
  int modifier = 0;
  std::optional<int> save;   // 5e
  std::optional<int> check;  // where it isn't the modifier
  RK_FIELDS(AbilityFigures, score, modifier, save, check)
};

struct AttackFigures {
  std::string weapon;
  std::string name;
  int attack_bonus = 0;
  std::string damage;  // a dice expression
  std::optional<DamageType> damage_type;
  std::optional<Few<Harm>> extra_damage;
  std::optional<std::string> mastery;
  RK_FIELDS(AttackFigures, weapon, name, attack_bonus, damage, damage_type, extra_damage, mastery)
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

struct PactSlots {
  int level = 1;
  int count = 1;
  RK_FIELDS(PactSlots, level, count)
};

struct ClassFigures {
  std::string id;
  std::string name;
  int level = 1;
  std::optional<std::string> subclass_name;
  std::optional<Ability> casting_ability;
  std::optional<int> spell_save_dc;
  std::optional<int> spell_attack_bonus;
  RK_FIELDS(ClassFigures, id, name, level, subclass_name, casting_ability, spell_save_dc,
            spell_attack_bonus)
};

struct TraitLine {
  std::string name;
  std::string source;  // "Fighter", "Feat", or "Own"
  std::optional<std::string> text;
  std::optional<bool> is_manual;  // the table applies none of it
  RK_FIELDS(TraitLine, name, source, text, is_manual)
};

// Names one figure of a sheet.
struct FigureKey {
  Figure figure = Figure::ac;
  std::optional<std::string> of;
  RK_FIELDS(FigureKey, figure, of)
};

struct FifthEditionFigures {
  std::vector<ClassFigures> classes;
  std::optional<std::string> subspecies_name;
  std::optional<std::string> background_name;
  std::vector<HitDice> hit_dice;  // by size, the largest first
  int passive_insight = 10;
  int passive_investigation = 10;
  int attacks_per_action = 1;
  std::vector<Ability> proficient_saves;
  std::vector<std::string> proficient_skills;
  std::vector<std::string> expert_skills;
  Defenses defenses;
  std::vector<Counter> counters;  // all full
  std::vector<TraitLine> traits;
  std::vector<FigureKey> by_hand;
  RK_FIELDS(FifthEditionFigures, classes, subspecies_name, background_name, hit_dice,
            passive_insight, passive_investigation, attacks_per_action, proficient_saves,
            proficient_skills, expert_skills, defenses, counters, traits, by_hand)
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
  std::optional<PactSlots> pact_slots;  // where it has ordinary slots as well
  std::optional<Shared<FifthEditionFigures>> fifth_edition;
  RK_FIELDS(Sheet, species_name, class_name, level, abilities, proficiency_bonus, skills,
            passive_perception, ac, initiative, speed, max_hp, hit_dice, spell_save_dc,
            spell_attack_bonus, spell_slots, slots_return_on_short_rest, attacks, xp_for_next_level,
            basic_fantasy, pact_slots, fifth_edition)
};

struct Term {
  std::string source;  // "DEX", "Chain mail"
  int amount = 0;
  std::optional<bool> is_by_hand;
  RK_FIELDS(Term, source, amount, is_by_hand)
};

// How a figure comes about. Its terms add up to its value.
struct Working {
  Figure figure = Figure::ac;
  std::optional<std::string> of;
  int value = 0;
  std::vector<Term> terms;
  RK_FIELDS(Working, figure, of, value, terms)
};

}  // namespace rk
