#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/vocabulary/terms.hpp"

// The Basic Fantasy facts that characters are built from.
namespace rk {

struct BasicFantasyRace {
  std::string id;
  std::string name;
  std::vector<std::string> classes;
  std::map<Ability, int> min_scores;
  std::map<Ability, int> max_scores;
  std::optional<int> max_hit_die;
  std::optional<int> xp_bonus_percent;
  std::map<std::string, int> save_bonuses;
  std::optional<int> ranged_attack_bonus;
  std::optional<int> initiative_bonus;
  RK_FIELDS(BasicFantasyRace, id, name, classes, min_scores, max_scores, max_hit_die,
            xp_bonus_percent, save_bonuses, ranged_attack_bonus, initiative_bonus)
};

struct BasicFantasyClass {
  std::string id;
  std::string name;
  int hit_die = 6;
  int fixed_hp_gain = 1;  // for each level after the last hit die
  std::map<Ability, int> min_scores;
  bool casts = false;
  RK_FIELDS(BasicFantasyClass, id, name, hit_die, fixed_hp_gain, min_scores, casts)
};

struct TableColumn {
  std::string id;
  std::string name;
  RK_FIELDS(TableColumn, id, name)
};

// Each list follows its columns, and stops where the class has nothing more.
struct BasicFantasyLevel {
  int xp = 0;
  int attack_bonus = 0;
  std::vector<int> saving_throws;  // a human's
  std::vector<int> spell_slots;
  std::vector<int> thief_skills;
  std::vector<std::string> turn_undead;  // the d20 roll needed, "T" (turned) or "D" (damaged)
  RK_FIELDS(BasicFantasyLevel, xp, attack_bonus, saving_throws, spell_slots, thief_skills,
            turn_undead)
};

// Armor is known by its bonus, to which a shield adds 1.
struct ArmorWeight {
  std::string name;
  int from_bonus = 0;
  int speed = 40;
  RK_FIELDS(ArmorWeight, name, from_bonus, speed)
};

struct BasicFantasyTables {
  std::string credit;
  std::vector<BasicFantasyRace> races;
  std::vector<BasicFantasyClass> classes;
  std::vector<TableColumn> saving_throws;
  std::vector<TableColumn> thief_skills;
  std::vector<TableColumn> undead;
  std::map<std::string, std::vector<BasicFantasyLevel>> levels;  // by class, from level 1
  std::map<std::string, std::string> weapon_damage;  // where it isn't that of the 2014 list
  std::vector<ArmorWeight> armor;                    // rising
  RK_FIELDS(BasicFantasyTables, credit, races, classes, saving_throws, thief_skills, undead, levels,
            weapon_damage, armor)
};

}  // namespace rk
