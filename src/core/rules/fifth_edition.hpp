#pragma once

#include <string_view>

#include "core/rules/creature.hpp"

// The 5e formulas. Nothing else in the product derives these figures, the client included.
namespace rk::fifth_edition {

int ability_modifier(int score);

int proficiency_bonus(int level);

// For a rating such as "1/4" or "17".
int proficiency_bonus_for_challenge(std::string_view rating);

int initiative_modifier(const Creature& creature);

}  // namespace rk::fifth_edition
