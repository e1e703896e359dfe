#pragma once

#include <string_view>

#include "core/rulesets/fifth_edition/tables.hpp"
#include "core/vocabulary/creature.hpp"
#include "core/vocabulary/kit.hpp"

// The 5e formulas. Nothing outside this folder derives these figures, the client included.
namespace rk::fifth_edition {

int ability_modifier(int score);

int proficiency_bonus(int level);

// `bonus` is the ability's modifier and proficiency.
int save_dc_for(int bonus);

// For a rating such as "1/4" or "17".
int proficiency_bonus_for_challenge(std::string_view rating);

// 0 for text that is no challenge rating.
int xp_for_challenge(std::string_view rating);

int initiative_modifier(const Creature& creature);

// What a level after the first takes in place of a roll.
int fixed_hit_die(int sides);

// Of one who casts by that class alone, from spell level 1.
std::vector<int> slots_of_class(const FifthEditionTables& tables, CasterKind kind, int level);

// Absent when a score can't be bought.
std::optional<int> points_spent(const PointBuy& point_buy, const PerAbility<Score>& scores);

Kit kit_of(const FifthEditionTables& tables, const Character& character);

}  // namespace rk::fifth_edition
