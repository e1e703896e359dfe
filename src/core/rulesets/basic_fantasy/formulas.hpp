#pragma once

#include "core/dice/dice.hpp"
#include "core/rulesets/basic_fantasy/tables.hpp"
#include "core/vocabulary/character.hpp"
#include "core/vocabulary/kit.hpp"
#include "core/vocabulary/weapon.hpp"

// The Basic Fantasy formulas. Nothing else in the product derives these figures.
namespace rk::basic_fantasy {

inline constexpr int min_score = 3;
inline constexpr int max_score = 18;
inline constexpr int spell_levels = 6;

int ability_modifier(int score);

// The score's modifier, unless the character's file stated another.
int ability_modifier(const Character& character, Ability ability);

int unarmored_ac(const Character& character);

struct HitPointGain {
  int amount = 1;
  std::optional<int> face;  // where a die was rolled
};

// What the character gains on reaching `level`.
HitPointGain roll_hp_gain(const BasicFantasyTables& tables, const Character& character, int level,
                          Dice& dice);

// For every level up to the character's own.
int roll_hit_points(const BasicFantasyTables& tables, const Character& character, Dice& dice);

int xp_gained(const BasicFantasyTables& tables, const Character& character, int awarded);

// The 5e list, with this game's dice and one way to hold each.
std::vector<Weapon> weapons_from(const BasicFantasyTables& tables, std::vector<Weapon> weapons);

Kit kit_of(const BasicFantasyTables& tables, const std::vector<Weapon>& weapons,
           const Character& character);

}  // namespace rk::basic_fantasy
