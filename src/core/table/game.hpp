#pragma once

#include <optional>

#include "core/rules/creature.hpp"
#include "core/table/combatant.hpp"
#include "core/types/roster.hpp"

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

// Both are absent outside combat.
struct Turn {
  std::optional<TurnMarker> actual;
  std::optional<TurnMarker> shown;  // to players; it stays put while a hidden combatant acts
  RK_FIELDS(Turn, actual, shown)
};

struct Settings {
  Disclosure party_disclosure{.hp = HpDisclosure::exact, .ac = true};
  Disclosure foe_disclosure{.hp = HpDisclosure::band, .ac = false};
  RK_FIELDS(Settings, party_disclosure, foe_disclosure)

  Disclosure disclosure_for(Side side) const {
    return side == Side::party ? party_disclosure : foe_disclosure;
  }
};

// Everything that undo covers.
struct Game {
  Roster<Combatant> combatants;
  Roster<StatBlock> stat_blocks;
  Turn turn;
  Settings settings;
  RK_FIELDS(Game, combatants, stat_blocks, turn, settings)

  // Returns nullptr for a combatant that the DM typed in.
  const Creature* creature_of(const Combatant& combatant) const;
};

// The values that turn one game into another.
struct GameEdit {
  RosterEdit<Combatant> combatants;
  RosterEdit<StatBlock> stat_blocks;
  std::optional<Turn> turn;
  std::optional<Settings> settings;
  RK_FIELDS(GameEdit, combatants, stat_blocks, turn, settings)
};

GameEdit edit_between(const Game& from, const Game& to);

void apply(Game& game, const GameEdit& edit);

}  // namespace rk
