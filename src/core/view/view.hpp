#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/table/game.hpp"
#include "core/view/action_view.hpp"
#include "core/view/spell_view.hpp"
#include "core/vocabulary/counters.hpp"

// What viewers are sent. These types are built field by field from the state, so a new field of
// the state is private until someone publishes it here.
namespace rk {

// The part of a combatant that only the DM sees.
struct CombatantSecrets {
  bool reveals_on_turn = false;
  std::optional<std::string> cover_name;
  DisclosureOverride disclosure;
  std::optional<std::string> notes;
  std::optional<GroupId> initiative_group;
  bool in_lair = false;
  std::optional<CombatantId> lair_of;
  std::vector<Counter> counters;
  std::optional<PictureId> portrait_id;  // its own, and not its creature's
  RK_FIELDS(CombatantSecrets, reveals_on_turn, cover_name, disclosure, notes, initiative_group,
            in_lair, lair_of, counters, portrait_id)
};

// An effect that is more than a bare condition.
struct EffectView {
  std::string name;
  std::optional<Condition> condition;
  std::optional<int> level;
  std::optional<int> rounds_left;
  std::optional<Until> until;
  std::optional<Ability> save_ability;
  std::optional<CombatantId> concentration_of;
  // The rest is for the DM.
  std::optional<int> save_dc;
  std::optional<bool> secret;
  // For every viewer again.
  Conditions more_conditions;
  std::optional<int> escape_dc;  // for the DM
  std::optional<std::string> text;
  std::optional<Shared<EffectRules>> rules;  // for the DM
  std::optional<SaveTally> tally;            // where it takes three saves
  std::optional<bool> is_held;               // it waits for ReadyEffect, a miss or a failed save
  RK_FIELDS(EffectView, name, condition, level, rounds_left, until, save_ability, concentration_of,
            save_dc, secret, more_conditions, escape_dc, text, rules, tally, is_held)
};

struct PromptView {
  PromptId id;
  PromptKind kind = PromptKind::save;
  std::string label;
  std::optional<Ability> ability;            // of a save
  std::optional<int> dc;                     // players see only a concentration save's
  std::optional<int> failed_with;            // the DM may now spend a legendary resistance
  std::optional<SpellTrigger> trigger;       // of a reaction that is a spell, which `label` names
  std::optional<CombatantId> other_id;       // whom it would answer
  std::optional<std::vector<Name>> retries;  // what could still turn a failed save
  RK_FIELDS(PromptView, id, kind, label, ability, dc, failed_with, trigger, other_id, retries)
};

struct CombatantView {
  std::string name;
  Side side = Side::foe;
  std::optional<SeatId> seat_id;
  std::optional<int> initiative;
  std::optional<int> initiative_modifier;  // there when this viewer can roll for it
  std::optional<int> max_hp;
  std::optional<int> current_hp;
  std::optional<int> temp_hp;
  std::optional<HpStatus> hp_status;
  std::optional<int> ac;
  std::vector<Condition> conditions;
  std::vector<EffectView> effects;
  bool is_concentrating = false;
  std::optional<DeathSaves> death_saves;
  std::optional<bool> is_lair;
  std::optional<bool> is_asked_for_initiative;
  // These are for the DM, and for the player who holds it.
  std::vector<PromptView> prompts;
  std::optional<Defenses> defenses;
  std::optional<bool> reaction_used;
  std::optional<bool> hidden;
  // The rest is for the DM.
  std::optional<CreatureId> creature_id;
  std::optional<StatBlockId> stat_block_id;
  std::optional<CombatantSecrets> secrets;
  // For the DM and its player.
  std::optional<TurnUse> turn_use;
  std::optional<std::vector<Counter>> counters;  // for its player; the DM has them in `secrets`
  std::optional<int> base_ac;                    // where effects have changed `ac`
  std::optional<std::vector<LastingSpellView>> lasting_spells;
  std::optional<std::string> shape;  // the creature that it has turned into
  std::optional<CombatantId> summoner_id;
  // For every viewer again.
  std::optional<std::string> kind;  // its class or creature type, in lower case
  std::optional<PictureId> portrait_id;
  std::optional<PromptKind> owes;  // an answer that the table waits for; never a foe's
  std::optional<bool> awaits_dm;   // for an action's approval
  RK_FIELDS(CombatantView, name, side, seat_id, initiative, initiative_modifier, max_hp, current_hp,
            temp_hp, hp_status, ac, conditions, effects, is_concentrating, death_saves, is_lair,
            is_asked_for_initiative, prompts, defenses, reaction_used, hidden, creature_id,
            stat_block_id, secrets, turn_use, counters, base_ac, lasting_spells, shape, summoner_id,
            kind, portrait_id, owes, awaits_dm)
};

struct CharacterView {
  Shared<Character> character;
  Sheet sheet;
  int hit_dice_left = 0;
  std::vector<int> spell_slots_left;
  bool can_level_up = false;
  int levels_owed = 0;                                        // granted, and not yet taken
  std::optional<std::vector<HitDice>> hit_dice_left_by_size;  // where it has several
  std::optional<Shared<Character>> proposed;                  // by its player, for the DM to answer
  RK_FIELDS(CharacterView, character, sheet, hit_dice_left, spell_slots_left, can_level_up,
            levels_owed, hit_dice_left_by_size, proposed)
};

struct EncounterView {
  std::string name;
  FoeGroups groups;
  std::vector<std::string> group_names;  // each group's own name, or its creature's
  Difficulty difficulty;
  std::optional<std::string> notes;
  std::optional<Treasure> treasure;
  RK_FIELDS(EncounterView, name, groups, group_names, difficulty, notes, treasure)
};

struct SeatView {
  std::string name;
  std::optional<CombatantId> asks_for;  // for the DM and that seat
  RK_FIELDS(SeatView, name, asks_for)
};

// A party member who sits out.
struct AbsentView {
  std::string name;
  std::optional<SeatId> seat_id;
  RK_FIELDS(AbsentView, name, seat_id)
};

struct ScreenView {
  std::optional<std::string> text;
  std::optional<PictureId> picture_id;
  std::optional<bool> hides_party;
  std::optional<int> invite;         // while it may be fetched; it changes with the link
  std::optional<bool> shows_invite;  // for the DM, even while the table is locked
  RK_FIELDS(ScreenView, text, picture_id, hides_party, invite, shows_invite)
};

struct View {
  std::string name;
  int round = 0;
  std::optional<CombatantId> active_id;
  std::optional<CombatantId> next_id;  // who is up after the active one, as far as the viewer knows
  std::vector<CombatantId> order;
  std::map<CombatantId, Shared<CombatantView>> combatants;  // a player shares most with the public
  std::map<SeatId, SeatView> seats;
  Ruleset ruleset = Ruleset::fifth_edition;
  std::map<CombatantId, CharacterView> characters;  // those that the viewer controls
  // The rest is for the DM.
  std::optional<std::map<StatBlockId, Shared<Creature>>> stat_blocks;
  std::optional<std::map<EncounterId, EncounterView>> encounters;
  std::optional<Difficulty> difficulty;
  std::optional<XpOffer> xp_offer;
  std::optional<Settings> settings;
  std::optional<std::string> undo_label;
  std::optional<std::string> redo_label;
  std::optional<StepId> undo_step_id;
  std::optional<StepId> redo_step_id;
  std::optional<bool> is_locked;
  // For every viewer.
  std::map<CombatantId, AbsentView> absent;
  // What those that the viewer controls can do: by combatant, but for the DM by stat block where it
  // is no character, and under "anyone" for those with neither a stat block nor a sheet.
  std::map<std::string, std::vector<ActionView>> actions;
  std::map<ActionId, ProgressView> actions_in_progress;
  // For the DM.
  std::optional<std::vector<OfferView>> offers;
  std::optional<std::map<ZoneId, Shared<Zone>>> zones;
  std::optional<std::map<EffectName, Shared<SavedEffect>>> saved_effects;
  // The spells of those that the viewer controls, under the same keys as `actions`.
  std::map<std::string, std::vector<SpellView>> spells;
  std::optional<Edition> edition;  // the table's, for every viewer; absent for 2014
  std::optional<ScreenView> screen;
  std::optional<int> turn_seconds;
  std::optional<Shared<Treasure>> party_treasure;
  // For the DM.
  std::optional<std::map<CreatureId, PictureId>> creature_portraits;
  std::optional<std::map<EncounterId, Shared<EncounterInPlay>>> encounters_in_play;
  RK_FIELDS(View, name, round, active_id, next_id, order, combatants, seats, ruleset, characters,
            stat_blocks, encounters, difficulty, xp_offer, settings, undo_label, redo_label,
            undo_step_id, redo_step_id, is_locked, absent, actions, actions_in_progress, offers,
            zones, saved_effects, spells, edition, screen, turn_seconds, party_treasure,
            creature_portraits, encounters_in_play)
};

// Where a line's damage or healing is in the log.
struct Amendable {
  int position = 0;
  CombatantId combatant_id;
  HpChange kind = HpChange::damage;
  RK_FIELDS(Amendable, position, combatant_id, kind)
};

struct LogLine {
  std::int64_t at = 0;  // milliseconds since 1970
  int round = 0;
  std::string text;
  std::optional<Amendable> amendable;  // for the DM
  RK_FIELDS(LogLine, at, round, text, amendable)
};

}  // namespace rk
