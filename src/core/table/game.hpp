#pragma once

#include <optional>

#include "core/rulesets/fifth_edition/combat_tables.hpp"
#include "core/rulesets/fifth_edition/difficulty.hpp"
#include "core/rulesets/levelling.hpp"
#include "core/table/amendment.hpp"
#include "core/table/campaign.hpp"
#include "core/table/combatant.hpp"
#include "core/table/pictures.hpp"
#include "core/table/zone.hpp"
#include "core/types/roster.hpp"
#include "core/vocabulary/counters.hpp"
#include "core/vocabulary/creature.hpp"
#include "core/vocabulary/rules_of_play.hpp"

namespace rk {

// A creature as it was when it entered the fight. Later changes to a bestiary don't reach it.
struct StatBlock {
  StatBlockId id;
  Shared<Creature> creature;
  RK_FIELDS(StatBlock, id, creature)
};

struct TurnMarker {
  int round = 1;
  CombatantId active_id;
  RK_FIELDS(TurnMarker, round, active_id)
};

// All are absent outside combat.
struct Turn {
  std::optional<TurnMarker> actual;
  std::optional<TurnMarker> shown;  // to players; it stays put while a hidden combatant acts
  std::optional<TurnMarker>
      furthest;  // only format 1 wrote it: the turn that the DM stepped back from
  std::optional<int> latest_round;  // the highest that has begun
  std::vector<TurnMarker> unseen;   // hidden turns since `shown`, which their own players know of
  RK_FIELDS(Turn, actual, shown, furthest, latest_round, unseen)
};

// Whether what a player does waits for the DM.
RK_ENUM(PlayerActions, approve, apply)

struct Settings {
  Disclosure party_disclosure{.hp = HpDisclosure::exact, .ac = true};
  Disclosure foe_disclosure{.hp = HpDisclosure::band, .ac = false};
  Ruleset ruleset = Ruleset::fifth_edition;
  Advancement advancement = Advancement::xp;
  DifficultyMethod difficulty_method = DifficultyMethod::budget_2024;
  bool rerolls_initiative = false;               // as each round starts
  std::optional<Edition> edition;                // absent for 2014
  std::optional<PlayerActions> player_actions;   // absent for approve
  std::optional<PlayerActions> player_levels;    // edits of level and XP; absent for apply
  std::optional<int> turn_seconds;               // of the turn timer, if it is on
  std::optional<bool> breaks_ties_by_dexterity;  // absent for no
  RK_FIELDS(Settings, party_disclosure, foe_disclosure, ruleset, advancement, difficulty_method,
            rerolls_initiative, edition, player_actions, player_levels, turn_seconds,
            breaks_ties_by_dexterity)

  Disclosure disclosure_for(Side side) const {
    return side == Side::foe ? foe_disclosure : party_disclosure;
  }
};

// Everything that undo covers.
struct Game {
  Roster<Combatant> combatants;
  Roster<StatBlock> stat_blocks;
  Roster<CharacterRecord> characters;
  Roster<PreparedEncounter> encounters;
  Turn turn;
  Spoils spoils;
  Settings settings;
  Roster<Combatant> absent;  // party members who sit out, and keep their characters
  Roster<ActionInProgress> actions;
  Roster<Zone> zones;
  Roster<SavedEffect> saved_effects;
  RareRoster<TableSpell> spells;
  Roster<EncounterInPlay> encounters_in_play;
  Shared<Treasure> party_treasure;
  Shared<CreaturePortraits> portraits;
  Shared<ScreenSetup> screen;
  RareRoster<Amendment> amendments;
  RK_FIELDS(Game, combatants, stat_blocks, characters, encounters, turn, spoils, settings, absent,
            actions, zones, saved_effects, spells, encounters_in_play, party_treasure, portraits,
            screen, amendments)

  const RulesOfPlay& rules() const;

  // Returns nullptr for a combatant that the DM typed in.
  const Creature* creature_of(const Combatant& combatant) const;

  // Those that always hold.
  const Defenses& defenses_of(const Combatant& combatant) const;

  const Roster<TableSpell>& own_spells() const { return contents_of(spells); }

  // Of those that the combatant had.
  void drop_unused_stat_blocks(const Combatant& was);
};

// What the party gains by defeating it. 0 without a stat block, and for what was summoned.
int xp_of(const Game& game, const Combatant& combatant);

// Its stat block's alone.
std::vector<Counter> counters_of(const Game& game, const Combatant& combatant);

// The values that turn one game into another.
struct GameEdit {
  RosterEdit<Combatant> combatants;
  RosterEdit<StatBlock> stat_blocks;
  RosterEdit<CharacterRecord> characters;
  RosterEdit<PreparedEncounter> encounters;
  std::optional<Turn> turn;
  std::optional<Spoils> spoils;
  std::optional<Settings> settings;
  std::optional<RosterEdit<Combatant>> absent;
  std::optional<RosterEdit<ActionInProgress>> actions;
  std::optional<RosterEdit<Zone>> zones;
  std::optional<RosterEdit<SavedEffect>> saved_effects;
  std::optional<RosterEdit<TableSpell>> spells;
  std::optional<RosterEdit<EncounterInPlay>> encounters_in_play;
  std::optional<Shared<Treasure>> party_treasure;
  std::optional<Shared<CreaturePortraits>> portraits;
  std::optional<Shared<ScreenSetup>> screen;
  std::optional<Shared<RosterEdit<Amendment>>> amendments;
  RK_FIELDS(GameEdit, combatants, stat_blocks, characters, encounters, turn, spoils, settings,
            absent, actions, zones, saved_effects, spells, encounters_in_play, party_treasure,
            portraits, screen, amendments)
};

GameEdit edit_between(const Game& from, const Game& to);

void apply(Game& game, const GameEdit& edit);

}  // namespace rk
