#include "core/topics/characters.hpp"

#include <algorithm>

#include "core/rulesets/characters.hpp"
#include "core/topics/draft.hpp"
#include "core/topics/report.hpp"

namespace rk {
namespace {

int xp_to_reach(const Rulebook& rules, Character character) {
  if (character.level == 1) return 0;
  character.level = character.level - 1;
  return sheet_of(rules, character).xp_for_next_level.value_or(0);
}

// Where no XP is given, it has what it had, and at least what its level takes.
Result<Character> fit_for_table(Draft& table, const Character& given, int xp_so_far = 0) {
  const auto ruleset = table.game().settings.ruleset;
  if (given.ruleset != ruleset) {
    return reject(
        Code::conflict,
        "This table plays {}, and {} is a {} character. The DM can change the table's rules",
        name_of(ruleset), given.name.c_str(), name_of(given.ruleset));
  }
  auto valid = validate(table.rules(), given);
  if (!valid) return valid.error();
  if (!given.xp) valid->xp = std::max(xp_so_far, xp_to_reach(table.rules(), *valid));
  return with_starting_hp(table.rules(), *valid, table.dice());
}

// Wounds stay as they are, and a new level doesn't raise the fallen.
HitPoints moved_by(HitPoints hit_points, int gain) {
  hit_points.max = std::clamp(hit_points.max + gain, 1, limits::hit_points);
  if (hit_points.current > 0)
    hit_points.current = std::clamp(hit_points.current + gain, 1, hit_points.max);
  return hit_points;
}

}  // namespace

Result<CharacterRecord> character_of(const Draft& table, const Combatant& combatant) {
  if (const auto* record = table.game().characters.find(combatant.id)) return *record;
  return reject(Code::conflict, "{} has no character sheet", table.name_of(combatant));
}

std::optional<Sheet> sheet_of(const Draft& table, const CombatantId& id) {
  const auto* record = table.game().characters.find(id);
  return record ? std::optional(sheet_of(table.rules(), *record->character)) : std::nullopt;
}

// Figures that the DM set by hand survive an edit that doesn't touch them.
void save_character(Draft& table, const CombatantId& id, const Character& character) {
  const auto was = sheet_of(table, id);
  const auto now = sheet_of(table.rules(), character);
  const auto member = table.game().combatants.at(id);
  table.emit(CharacterSaved{id, character, now.initiative});

  if (const auto& hit_points = member->hit_points) {
    set_hit_points(table, *member,
                   moved_by(*hit_points, now.max_hp - (was ? was->max_hp : hit_points->max)));
  } else {
    set_hit_points(table, *member, HitPoints{now.max_hp, now.max_hp});
  }
  if (!was || was->ac != now.ac) decide(table, *member, SetAc{id, {std::max(0, now.ac)}});
}

Decision decide(Draft& table, const CreateCharacter& command) {
  const auto character = fit_for_table(table, command.character);
  if (!character) return character.error();
  const auto id = admit(table, {.side = Side::party}, character->name);
  if (!id) return id.error();
  save_character(table, *id, *character);
  if (const auto& seat = table.actor().seat_id) table.emit(SeatAssigned{*id, seat});
  table.answer().combatant_ids = {*id};
  return {};
}

Decision decide(Draft& table, const Combatant& target, const EditCharacter& command) {
  if (target.side != Side::party || target.stat_block_id) {
    return reject(Code::conflict,
                  "Only a party member without a stat block can have a character sheet");
  }
  const auto record = character_of(table, target);
  auto edited = command.character;
  if (record) {
    const Character& was = *record->character;

    if (!edited.other_fields && edited.ruleset == was.ruleset)
      edited.other_fields = was.other_fields;
  }
  const auto character =
      fit_for_table(table, edited, record ? record->character->xp.value_or(0).value : 0);
  if (!character) return character.error();
  if (record && *record->character == *character) return {};
  save_character(table, target.id, *character);
  if (record && record->character->name == character->name) return {};
  return decide(table, target, RenameCombatant{target.id, character->name});
}

Decision decide(Draft& table, const RollAbilityScores& /*command*/) {
  const DiceExpression dice{
      {.count = table.game().settings.is_5e() ? 4 : 3, .sides = 6, .kept = 3}};
  DiceRolled rolled{.label = "ability scores"};
  while (rolled.rolls.size() < all_abilities.size())
    rolled.rolls.push_back(roll(dice, table.dice()));
  return announce(table, std::move(rolled));
}

void evolve(Game& game, const CharacterSaved& event) {
  const auto* old = game.characters.find(event.combatant_id);
  auto record = old ? *old : CharacterRecord{.id = event.combatant_id};
  record.character = event.character;
  game.characters.put(std::move(record));
  if (auto* member = game.combatants.edit(event.combatant_id))
    member->initiative_modifier = event.initiative_modifier;
}

void report(Report& viewer, const CharacterSaved& event) {
  const auto name = viewer.name_if_controlled(event.combatant_id);
  if (name && viewer.sighting(event.combatant_id))
    viewer.tell(seen::CharacterSaved{event.combatant_id}, "{}'s sheet is changed", *name);
}

}  // namespace rk
