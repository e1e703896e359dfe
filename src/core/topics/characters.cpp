#include "core/topics/characters.hpp"

#include <algorithm>

#include "core/actions/spell_figures.hpp"
#include "core/rulesets/characters.hpp"
#include "core/table/party.hpp"
#include "core/topics/bosses.hpp"
#include "core/topics/character_fit.hpp"
#include "core/topics/draft.hpp"
#include "core/topics/report.hpp"
#include "core/topics/rests.hpp"
#include "core/topics/shapes.hpp"
#include "core/vocabulary/look_up.hpp"

namespace rk {
namespace {

// A number can make a name too long for a sheet, and a letter would tell of hidden kin.
std::optional<Name> name_for_sheet(const Combatant& member) {
  const auto starts_character = [](char byte) { return (byte & 0xc0) != 0x80; };
  const bool fits =
      std::cmp_less_equal(std::ranges::count_if(member.name, starts_character), limits::name_chars);
  return fits && !member.lettered_from ? std::optional<Name>(member.name) : std::nullopt;
}

bool needs_the_dm(const Draft& draft, const Character& next, const Character* old) {
  if (draft.actor().is_dm() || draft.game().settings.player_levels != PlayerActions::approve)
    return false;
  return next.level != (old ? old->level.value : 1) ||
         next.xp.value_or(0) != (old ? old->xp.value_or(0).value : 0);
}

void propose(Draft& draft, const CombatantId& id, Character character) {
  // XP that is awarded meanwhile stays, unless the proposal sets it.
  if (character.xp == draft.game().characters.at(id)->character->xp) character.xp.reset();
  draft.emit(CharacterProposed{id, std::move(character)});
  draft.warn("The DM has yet to approve the change of level or XP");
}

Character at_first_level(Draft& draft, Character character) {
  character.level = 1;
  character.xp = 0;
  character.rolled_hp.reset();
  if (character.classes && !character.classes->empty()) {
    character.classes->resize(1);
    character.classes->front().level = 1;
  }
  return with_starting_hp(draft.rules(), std::move(character), draft.dice());
}

// Stores a first sheet, or as much of it as needs no approval.
void save_first(Draft& draft, const CombatantId& id, const Character& character) {
  if (!needs_the_dm(draft, character, nullptr)) return save_character(draft, id, character);
  save_character(draft, id, at_first_level(draft, character));
  propose(draft, id, character);
}

// What no longer fits the sheet is left out. Nobody arrives dying.
void apply_wear(Draft& draft, const CombatantId& id, const Wear& wear) {
  const auto member = draft.game().combatants.at(id);
  auto hit_points = *member->hit_points;
  hit_points.current = std::max(1, hit_points.current - wear.damage.value_or(0));
  hit_points.temporary = wear.temp_hp.value_or(0);
  set_hit_points(draft, *member, hit_points);
  for (int level = 0; const int spent : wear.slots_spent)
    std::ignore = decide(draft, *member, ChangeSpellSlots{id, ++level, -spent});
  for (const auto& [counter, spent] : wear.uses_spent)
    spend_use(draft, id, counter, std::min<int>(spent, uses_left(draft, id, counter)));
}

// XP that was awarded meanwhile is no clash, and stays unless the edit sets it.
Decision check_edit_began_from(const Character& old, Character seen, Character& edited) {
  if (edited.xp == std::exchange(seen.xp, old.xp)) edited.xp.reset();
  keep_what_is_left_out(seen, old);
  return check_unchanged(std::optional(seen), old, "The sheet has");
}

Result<Character> as_edited(const EditCharacter& command, const Character* old) {
  auto edited = command.character;
  if (!old) return edited;
  if (command.was) {
    if (const auto same = check_edit_began_from(*old, *command.was, edited); !same)
      return same.error();
  }
  if (command.is_import == true) {
    if (const auto kept = keep_what_was_added_by_hand(edited, *old); !kept) return kept.error();
  }
  keep_what_is_left_out(edited, *old);
  return edited;
}

}  // namespace

Result<CharacterRecord> character_of(const Draft& draft, const Combatant& combatant) {
  if (const auto* record = draft.game().characters.find(combatant.id)) return *record;
  return reject(Code::conflict, "{} has no character sheet", draft.name_of(combatant));
}

const Sheet* sheet_of(const Draft& draft, const CombatantId& id) {
  const auto* kit = own_kit_of(draft.rules(), draft.game(), id);
  return kit ? &kit->sheet : nullptr;
}

// Figures that the DM set by hand survive an edit that doesn't touch them.
void save_character(Draft& draft, const CombatantId& id, const Character& character) {
  drop_shape(draft, id);
  const Game before = draft.game();
  const auto* was = sheet_of(draft, id);
  const Shared<Character> saved(character);
  const auto& now = kept_kit_of(draft.rules(), saved).sheet;
  const auto& member = before.combatants.at(id);
  draft.emit(CharacterSaved{id, saved, now.initiative});
  if (draft.game().characters.at(id)->proposed) {
    draft.emit(CharacterProposed{id});
    draft.warn("This replaces the change that was waiting for the DM");
  }

  if (const auto& hit_points = member->hit_points) {
    set_hit_points(draft, *member,
                   moved_by(*hit_points, now.max_hp - (was ? was->max_hp : hit_points->max)));
  } else {
    set_hit_points(draft, *member, HitPoints{now.max_hp, now.max_hp});
  }
  if (!was || was->ac != now.ac) decide(draft, *member, SetAc{id, {std::max(0, now.ac)}});
}

Decision decide(Draft& draft, const CreateCharacter& command) {
  if (auto room = check_room_for_character(draft); !room) return room;
  auto character = fit_for_table(draft, command.character);
  if (!character) return character.error();
  const auto id = admit(draft, {.side = Side::party}, character->name);
  if (!id) return id.error();
  character->name = name_for_sheet(draft.combatant(*id)).value_or(character->name);
  save_first(draft, *id, *character);
  if (command.wear && !draft.game().characters.at(*id)->proposed)
    apply_wear(draft, *id, *command.wear);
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
  auto whole = as_edited(command, old);
  if (!whole) return whole.error();
  auto& edited = *whole;
  const bool keeps_name = edited.name == target.cover_name || (old && edited.name == old->name);
  if (keeps_name) edited.name = name_for_sheet(target).value_or(edited.name);
  const auto character = fit_for_table(draft, edited, old);
  if (!character) return character.error();
  if (old && *old == *character) return {};
  if (old && needs_the_dm(draft, *character, old)) {
    propose(draft, target.id, *character);
    return {};
  }
  if (old) save_character(draft, target.id, *character);
  if (!old) save_first(draft, target.id, *character);
  if (keeps_name) return {};
  const auto renamed = decide(draft, target, RenameCombatant{target.id, character->name});
  return renamed ? renamed : renamed.error().within("character");
}

Decision decide(Draft& draft, const Combatant& target, const ResolveCharacter& command) {
  const auto record = character_of(draft, target);
  if (!record) return record.error();
  if (!record->proposed) return reject(Code::conflict, "No change to {} is waiting", target.name);
  const auto& proposed = **record->proposed;
  if (auto same = check_unchanged(command.was, proposed, "The proposal has"); !same) return same;
  draft.emit(CharacterProposed{.combatant_id = target.id, .is_refused = !command.accept});
  return command.accept ? decide(draft, target, EditCharacter{target.id, proposed}) : Decision();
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

void evolve(CharacterRecord& record, const CharacterProposed& event) {
  record.proposed = event.character;
}

void report(Reporter& viewer, const CharacterProposed& event) {
  const auto name = viewer.name_if_controlled(event.combatant_id);
  if (!name || (!event.character && !event.is_refused)) return;
  viewer.tell(seen::CharacterProposed{event.combatant_id, event.is_refused},
              "{}'s change of level or XP {}", *name,
              event.is_refused ? "is refused" : "waits for the DM");
}

void report(Reporter& viewer, const CharacterSaved& event) {
  const auto name = viewer.name_if_controlled(event.combatant_id);
  if (name && viewer.sighting(event.combatant_id))
    viewer.tell(seen::CharacterSaved{event.combatant_id}, "{}'s sheet is changed", *name);
}

}  // namespace rk
