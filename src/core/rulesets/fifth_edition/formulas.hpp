#pragma once

#include <string_view>

#include "core/rulesets/fifth_edition/tables.hpp"
#include "core/vocabulary/creature.hpp"

// The 5e formulas. Nothing else in the product derives these figures, the client included.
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

// The hit die's maximum at level 1 and its fixed average after, with at least 1 a level.
int max_hit_points(int hit_die, int level, int con_modifier);

// Absent when a score can't be bought.
std::optional<int> points_spent(const PointBuy& point_buy, const PerAbility<Score>& scores);

Sheet sheet_of(const FifthEditionTables& tables, const Character& character);

}  // namespace rk::fifth_edition
