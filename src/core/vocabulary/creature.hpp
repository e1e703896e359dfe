#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/types/ids.hpp"
#include "core/types/shared.hpp"
#include "core/vocabulary/automation.hpp"
#include "core/vocabulary/terms.hpp"

namespace rk {

RK_ENUM(FeatureKind, trait, action, bonus_action, reaction, legendary_action, lair_action)
RK_ENUM(AttackKind, melee, ranged, melee_or_ranged)
RK_ENUM(AreaShape, cone, cube, cylinder, emanation, line, sphere)

struct Attack {
  AttackKind kind = AttackKind::melee;
  int to_hit = 0;
  std::optional<int> reach_feet;
  std::optional<int> range_feet;
  std::optional<int> long_range_feet;
  RK_FIELDS(Attack, kind, to_hit, reach_feet, range_feet, long_range_feet)
};

struct SavingThrow {
  Ability ability = Ability::STR;
  int dc = 10;
  bool half_on_success = false;
  RK_FIELDS(SavingThrow, ability, dc, half_on_success)
};

struct Damage {
  int average = 0;
  std::optional<std::string> dice;  // absent for a flat amount
  std::optional<DamageType> type;
  RK_FIELDS(Damage, average, dice, type)
};

struct Area {
  AreaShape shape = AreaShape::sphere;
  int feet = 0;
  RK_FIELDS(Area, shape, feet)
};

// A trait, or any kind of action.
struct Feature {
  FeatureKind kind = FeatureKind::trait;
  std::string name;
  std::optional<Attack> attack;
  std::optional<SavingThrow> save;
  std::vector<Damage> damage;
  std::optional<Area> area;
  std::optional<int> recharge_on;  // the lowest d6 face that recharges it
  std::optional<int> uses_per_day;
  std::optional<int> uses_per_rest;
  std::optional<int> cost;  // of a legendary action that takes several uses
  std::optional<std::string> text;
  std::optional<Shared<Automation>> automation;
  RK_FIELDS(Feature, kind, name, attack, save, damage, area, recharge_on, uses_per_day,
            uses_per_rest, cost, text, automation)

  const Automation& rules() const {
    static const Automation none;
    return automation ? **automation : none;
  }
};

struct Defenses {
  std::vector<DamageType> resistances;
  std::vector<DamageType> immunities;
  std::vector<DamageType> vulnerabilities;
  RK_FIELDS(Defenses, resistances, immunities, vulnerabilities)
};

// Holds only sometimes, so the DM is asked.
struct ConditionalDefense {
  Defenses defenses;
  std::string when;
  RK_FIELDS(ConditionalDefense, defenses, when)
};

struct LegendaryUses {
  int uses = 0;
  std::optional<int> in_lair;
  RK_FIELDS(LegendaryUses, uses, in_lair)
};

struct Creature {
  CreatureId id;
  std::string name;
  std::string source;
  std::string size;
  std::string type;
  std::string alignment;
  std::optional<int> ac;
  std::optional<std::string> ac_text;  // what gives it, or what stands in for a number
  std::optional<int> hp;
  std::optional<std::string> hp_text;  // where it is no plain number
  std::optional<std::string> hit_dice;
  std::string cr;  // empty when it has none
  int xp = 0;
  // The whole modifier. Seed data states it only where the formula doesn't give it.
  std::optional<int> initiative;
  std::optional<int> initiative_proficiency;  // 1 for proficiency, 2 for expertise
  PerAbility<int> abilities;
  std::optional<PerAbility<int>> modifiers;  // a bestiary fills these in
  PerAbility<int> saves;
  std::map<std::string, int> skills;
  std::map<std::string, int> speed_feet;
  bool hovers = false;
  std::map<std::string, int> senses_feet;
  int passive_perception = 10;
  std::optional<std::string> languages;
  Defenses defenses;
  std::optional<ConditionalDefense> conditional_defense;
  std::vector<Condition> condition_immunities;
  std::optional<LegendaryUses> legendary_actions;
  std::optional<LegendaryUses> legendary_resistance;
  std::vector<Feature> features;
  std::optional<std::string> note;
  std::optional<int> xp_in_lair;
  RK_FIELDS(Creature, id, name, source, size, type, alignment, ac, ac_text, hp, hp_text, hit_dice,
            cr, xp, initiative, initiative_proficiency, abilities, modifiers, saves, skills,
            speed_feet, hovers, senses_feet, passive_perception, languages, defenses,
            conditional_defense, condition_immunities, legendary_actions, legendary_resistance,
            features, note, xp_in_lair)

  int xp_for(bool in_lair) const { return in_lair ? xp_in_lair.value_or(xp) : xp; }
};

}  // namespace rk
