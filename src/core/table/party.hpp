#pragma once

#include "core/rulesets/rulebook.hpp"
#include "core/table/game.hpp"

// What follows from the party's sheets.
namespace rk {

// nullptr for a combatant that is no character. It lives until its character is changed.
const Kit* own_kit_of(const Rulebook& rules, const Game& game, const CombatantId& id);

// The same, but nullptr in a shape that a spell has given it, where none of that holds.
const Kit* kit_at_hand(const Rulebook& rules, const Game& game, const Combatant& combatant);

// Its stat block's, and then its character's.
std::vector<Counter> counters_of(const Rulebook& rules, const Game& game,
                                 const Combatant& combatant);

int hit_dice_left(const Sheet& sheet, const CharacterRecord& record);
std::vector<HitDice> hit_dice_left_by_size(const Sheet& sheet, const CharacterRecord& record);
std::vector<int> spell_slots_left(const Sheet& sheet, const CharacterRecord& record);

Advancement advancement_for(const CharacterRecord& record);
bool can_level_up(const Rulebook& rules, const Settings& settings, const CharacterRecord& record);

// For the table's characters, against these foes or against those in the running encounter.
Difficulty difficulty_of(const Rulebook& rules, const Game& game,
                         const std::vector<GroupFacts>& groups);
Difficulty difficulty_of(const Rulebook& rules, const Game& game);

}  // namespace rk
