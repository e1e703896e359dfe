#pragma once

#include "core/rulesets/rulebook.hpp"
#include "core/table/game.hpp"

// What follows from the party's sheets.
namespace rk {

int hit_dice_left(const Sheet& sheet, const CharacterRecord& record);
std::vector<int> spell_slots_left(const Sheet& sheet, const CharacterRecord& record);

Advancement advancement_for(const CharacterRecord& record);
bool can_level_up(const Rulebook& rules, const Settings& settings, const CharacterRecord& record);

// For the table's characters, against these foes or against those in the running encounter.
Difficulty difficulty_of(const Rulebook& rules, const Game& game,
                         const std::vector<GroupFacts>& groups);
Difficulty difficulty_of(const Rulebook& rules, const Game& game);

}  // namespace rk
