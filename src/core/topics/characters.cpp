#include "core/topics/characters.hpp"

#include <algorithm>

#include "core/actions/spell_figures.hpp"
#include "core/rulesets/characters.hpp"
#include "core/topics/draft.hpp"
#include "core/topics/report.hpp"
#include "core/topics/shapes.hpp"
#include "core/vocabulary/look_up.hpp"

namespace rk {
namespace {

int xp_to_reach(const Rulebook& rules, Character character) {
  if (character.level == 1) return 0;
  character.level = character.level - 1;
  return sheet_of(rules, character).xp_for_next_level.value_or(0);
}

// In the spells' own spelling. One that it has already stays, though the DM may have deleted it.
Decision check_spells(const Draft& draft, std::optional<SpellNames>& names,
                      const std::string& field, Edition edition, const Character* was) {
  if (!names) return {};
  const auto had = [&](const Name& name) {
    return was && ((was->spells && is_among(*was->spells, name)) ||
                   (was->unprepared_spells && is_among(*was->unprepared_spells, name)));
  };
  SpellNames tidy;
  for (int index = 0; const auto& name : *names) {
    const auto* spell = find_spell(draft.rules(), draft.game(), name, edition);
    const bool is_known = spell && (draft.actor().is_dm() || (*spell)->is_secret != true);
    if (!is_known && !had(name))
      return invalid(fmt::format("character.{}[{}]", field, index),
                     "is no spell that this table knows: {}", name.c_str());
    const auto& spelled = is_known ? (*spell)->name : name;
    if (!is_among(tidy, spelled)) tidy.push_back(spelled);
    ++index;
  }
  names = std::move(tidy);
  return {};
}

void keep_spells_left_out(Character& edited, const Character& old) {
  if (edited.ruleset != old.ruleset) return;
  if (!edited.edition) edited.edition = old.edition;
  if (!edited.spells) edited.spells = old.spells;
  if (!edited.unprepared_spells) edited.unprepared_spells = old.unprepared_spells;
}

// Where no XP is given, it has what it had, and at least what a new level takes.
Result<Character> fit_for_table(Draft& draft, const Character& given,
                                const Character* was = nullptr) {
  const auto ruleset = draft.game().settings.ruleset;
  if (given.ruleset != ruleset) {
    return reject(
               Code::conflict,
               "This table plays {}, and {} is a {} character. The DM can change the table's rules",
               name_of(ruleset), given.name.c_str(), name_of(given.ruleset))
        .about("character.ruleset");
  }
  auto valid = validate(draft.rules(), given);
  if (!valid) return valid.error().within("character");
  const auto edition = valid->edition.value_or(Edition::of_2014);
  if (const auto known = check_spells(draft, valid->spells, "spells", edition, was); !known)
    return known.error();
  if (const auto known =
          check_spells(draft, valid->unprepared_spells, "unpreparedSpells", edition, was);
      !known)
    return known.error();
  const int least = was && was->level == given.level ? 0 : xp_to_reach(draft.rules(), *valid);
  if (!given.xp) valid->xp = std::max(was ? was->xp.value_or(0).value : 0, least);
  return with_starting_hp(draft.rules(), *valid, draft.dice());
}

// A number can make a name too long for a sheet, and a letter would tell of hidden kin.
std::optional<Name> name_for_sheet(const Combatant& member) {
  const auto starts_character = [](char byte) { return (byte & 0xc0) != 0x80; };
  const bool fits =
      std::cmp_less_equal(std::ranges::count_if(member.name, starts_character), limits::name_chars);
  return fits && !member.lettered_from ? std::optional<Name>(member.name) : std::nullopt;
}

// Wounds stay as they are, and a new level doesn't raise the fallen.
HitPoints moved_by(HitPoints hit_points, int gain) {
  hit_points.max = std::clamp(hit_points.max + gain, 1, limits::hit_points);
  if (hit_points.current > 0)
    hit_points.current = std::clamp(hit_points.current + gain, 1, hit_points.max);
  return hit_points;
}

}  // namespace

Result<CharacterRecord> character_of(const Draft& draft, const Combatant& combatant) {
  if (const auto* record = draft.game().characters.find(combatant.id)) return *record;
  return reject(Code::conflict, "{} has no character sheet", draft.name_of(combatant));
}

std::optional<Sheet> sheet_of(const Draft& draft, const CombatantId& id) {
  const auto* record = draft.game().characters.find(id);
  return record ? std::optional(sheet_of(draft.rules(), *record->character)) : std::nullopt;
}

// Figures that the DM set by hand survive an edit that doesn't touch them.
void save_character(Draft& draft, const CombatantId& id, const Character& character) {
  drop_shape(draft, id);
  const auto was = sheet_of(draft, id);
  const auto now = sheet_of(draft.rules(), character);
  const auto member = draft.game().combatants.at(id);
  draft.emit(CharacterSaved{id, character, now.initiative});

  if (const auto& hit_points = member->hit_points) {
    set_hit_points(draft, *member,
                   moved_by(*hit_points, now.max_hp - (was ? was->max_hp : hit_points->max)));
  } else {
    set_hit_points(draft, *member, HitPoints{now.max_hp, now.max_hp});
  }
  if (!was || was->ac != now.ac) decide(draft, *member, SetAc{id, {std::max(0, now.ac)}});
}

Decision decide(Draft& draft, const CreateCharacter& command) {
  auto character = fit_for_table(draft, command.character);
  if (!character) return character.error();
  const auto id = admit(draft, {.side = Side::party}, character->name);
  if (!id) return id.error();
  character->name = name_for_sheet(draft.combatant(*id)).value_or(character->name);
  save_character(draft, *id, *character);
  if (const auto& seat = draft.actor().seat_id) draft.emit(SeatAssigned{*id, seat});
  draft.answer().combatant_ids = {*id};
  return {};
}

Decision decide(Draft& draft, const Combatant& target, const EditCharacter& command) {
  if (target.own_shape)
    return reject(Code::conflict, "{} must be in their own shape for that", draft.name_of(target));
  if (target.side != Side::party || target.stat_block_id) {
    return reject(Code::conflict,
                  "Only a party member without a stat block can have a character sheet");
  }
  const auto record = character_of(draft, target);
  const Character* old = record ? &*record->character : nullptr;
  auto edited = command.character;
  if (old && command.was) {
    // XP that was awarded meanwhile is no clash, and stays unless the edit sets it.
    auto seen = command.was;
    if (edited.xp == std::exchange(seen->xp, old->xp)) edited.xp.reset();
    if (!seen->other_fields) seen->other_fields = old->other_fields;
    keep_spells_left_out(*seen, *old);
    if (auto same = check_unchanged(seen, *old, "The sheet has"); !same) return same;
  }
  if (old && !edited.other_fields && edited.ruleset == old->ruleset)
    edited.other_fields = old->other_fields;
  if (old) keep_spells_left_out(edited, *old);
  const bool keeps_name = edited.name == target.cover_name || (old && edited.name == old->name);
  if (keeps_name) edited.name = name_for_sheet(target).value_or(edited.name);
  const auto character = fit_for_table(draft, edited, old);
  if (!character) return character.error();
  if (old && *old == *character) return {};
  save_character(draft, target.id, *character);
  if (keeps_name) return {};
  const auto renamed = decide(draft, target, RenameCombatant{target.id, character->name});
  return renamed ? renamed : renamed.error().within("character");
}

void copy_name_to_sheet(Draft& draft, const CombatantId& id) {
  const auto* record = draft.game().characters.find(id);
  const auto name = name_for_sheet(draft.combatant(id));
  if (!record || !name || record->character->name == *name) return;
  auto character = record->character;
  character.edit().name = *name;
  draft.emit(CharacterSaved{id, std::move(character),
                            draft.combatant(id).initiative_modifier.value_or(0)});
}

Accepted decide(Draft& draft, const RollAbilityScores& /*command*/) {
  const DiceExpression dice{draft.game().rules().ability_score_dice};
  DiceRolled rolled{.kind = RollKind::ability_scores, .label = "ability scores"};
  while (rolled.rolls.size() < all_abilities.size())
    rolled.rolls.push_back(roll(dice, draft.dice()));
  return announce(draft, std::move(rolled));
}

void evolve(Game& game, const CharacterSaved& event) {
  const auto* old = game.characters.find(event.combatant_id);
  auto record = old ? *old : CharacterRecord{.id = event.combatant_id};
  record.character = event.character;
  game.characters.put(std::move(record));
  if (auto* member = game.combatants.edit(event.combatant_id))
    member->initiative_modifier = event.initiative_modifier;
}

void report(Reporter& viewer, const CharacterSaved& event) {
  const auto name = viewer.name_if_controlled(event.combatant_id);
  if (name && viewer.sighting(event.combatant_id))
    viewer.tell(seen::CharacterSaved{event.combatant_id}, "{}'s sheet is changed", *name);
}

}  // namespace rk
