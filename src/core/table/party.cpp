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

const Kit* own_kit_of(const Rulebook& rules, const Game& game, const CombatantId& id) {
  const auto* record = game.characters.find(id);
  return record ? &kept_kit_of(rules, record->character) : nullptr;
}

const Kit* kit_at_hand(const Rulebook& rules, const Game& game, const Combatant& combatant) {
  const auto is_a_spells_shape = [](const Effect& each) {
    return each.shape && !(each.spell && (*each.spell)->cast.power_of);
  };
  if (combatant.own_shape && std::ranges::any_of(combatant.effects, is_a_spells_shape))
    return nullptr;
  return own_kit_of(rules, game, combatant.id);
}

std::vector<Counter> counters_of(const Rulebook& rules, const Game& game,
                                 const Combatant& combatant) {
  auto counters = counters_of(game, combatant);
  const auto* kit = own_kit_of(rules, game, combatant.id);
  if (!kit || !kit->sheet.fifth_edition) return counters;
  for (auto counter : (*kit->sheet.fifth_edition)->counters) {
    if (const auto spent = combatant.uses_spent.find(counter.name);
        spent != combatant.uses_spent.end())
      counter.left = std::max(0, counter.max - spent->second);
    counters.push_back(std::move(counter));
  }
  return counters;
}

// Dice that were spent before it had several sizes count as the largest.
std::vector<HitDice> hit_dice_left_by_size(const Sheet& sheet, const CharacterRecord& record) {
  auto pools = sheet.fifth_edition ? (*sheet.fifth_edition)->hit_dice : std::vector{sheet.hit_dice};
  int unplaced = record.hit_dice_spent;
  const auto take = [&](HitDice& pool, int wanted) {
    const int taken = std::min({wanted, pool.count, unplaced});
    pool.count -= taken;
    unplaced -= taken;
  };
  for (auto& pool : pools)
    take(pool, static_cast<int>(std::ranges::count(record.sides_spent, pool.sides)));
  for (auto& pool : pools) take(pool, unplaced);
  return pools;
}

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
  const auto& sheet = kept_kit_of(rules, record.character).sheet;
  return check_level_up(*record.character, sheet, advancement_for(record)).has_value();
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
