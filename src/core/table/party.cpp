#include "core/table/party.hpp"

#include <algorithm>

namespace rk {
namespace {

Difficulty rate_for_party(const Rulebook& rules, const Game& game,
                          const std::vector<int>& monster_xp) {
  std::vector<int> levels;
  for (const auto& record : game.characters) {
    const auto* member = game.combatants.find(record->id);
    if (record->character->ruleset == Ruleset::fifth_edition && member &&
        member->side == Side::party)
      levels.push_back(record->character->level);
  }
  return rate_encounter(rules.difficulty, game.settings.difficulty_method, levels, monster_xp);
}

}  // namespace

int hit_dice_left(const Sheet& sheet, const CharacterRecord& record) {
  return std::max(0, sheet.hit_dice.count - record.hit_dice_spent);
}

std::vector<int> spell_slots_left(const Sheet& sheet, const CharacterRecord& record) {
  auto left = sheet.spell_slots;
  for (std::size_t level = 0; level < std::min(left.size(), record.slots_spent.size()); ++level) {
    left[level] = std::max(0, left[level] - record.slots_spent[level]);
  }
  return left;
}

Advancement advancement_for(const CharacterRecord& record) {
  return record.level_granted ? Advancement::milestone : Advancement::xp;
}

bool can_level_up(const Rulebook& rules, const Settings& settings, const CharacterRecord& record) {
  if (settings.advancement == Advancement::milestone && !record.level_granted) return false;
  return check_level_up(rules, *record.character, advancement_for(record)).has_value();
}

Difficulty difficulty_of(const Rulebook& rules, const Game& game,
                         const std::vector<GroupFacts>& groups) {
  std::vector<int> xp;
  for (const auto& group : groups) {
    if (group.xp_each) xp.insert(xp.end(), static_cast<std::size_t>(group.count), *group.xp_each);
  }
  return rate_for_party(rules, game, xp);
}

Difficulty difficulty_of(const Rulebook& rules, const Game& game) {
  std::vector<int> xp;
  for (const auto& combatant : game.combatants) {
    if (combatant->side != Side::foe || combatant->is_down() || !combatant->stat_block_id) continue;
    xp.push_back(xp_of(game, *combatant));
  }
  return rate_for_party(rules, game, xp);
}

}  // namespace rk
