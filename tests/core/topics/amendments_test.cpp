#include "core/dice/seeded_dice.hpp"
#include "core/log/preview.hpp"
#include "protocol/stored/seed_data.hpp"
#include "support/at_the_table.hpp"
#include "support/sample_characters.hpp"
#include "support/worlds.hpp"

namespace rk::test {
namespace {

class Amendments : public AtTheTable {
 protected:
  void SetUp() override {
    mira = given(hero("Mira").hp(20, 20).initiative(20));
    tor = given(hero("Tor").hp(30, 30).initiative(15));
    ogre = given(foe("Ogre").hp(60, 60).initiative(10));
    when(StartCombat{});
  }

  // Returns the command's position.
  int at(const Command& command) {
    when(command);
    return static_cast<int>(table.commits);
  }
  int hit(const CombatantId& id, int amount) { return at(ApplyDamage{id, amount}); }
  int heal(const CombatantId& id, int amount) { return at(ApplyHealing{id, amount}); }

  Preview previewed(const Command& command) {
    const auto past = past_for(command);
    return *preview(table.state, table.history, command,
                    {dice, ids, bundled_rules(), library, &past});
  }

  RecapRow row_of(const std::string& name, const Actor& viewer = dm) const {
    const auto rows = recap(viewer).combatants;
    return *std::ranges::find(rows, name, &RecapRow::name);
  }

  CombatantId mira;
  CombatantId tor;
  CombatantId ogre;
};

TEST_F(Amendments, LaterMovesStayAndOneUndoTakesItBack) {
  const int fire = hit(mira, 14);
  when(NextTurn{});
  hit(mira, 3);
  hit(ogre, 9);
  const Game before = table.state.game;
  when(AmendDamage{fire, mira, 7});
  EXPECT_EQ(hp(mira), "10/20");
  EXPECT_EQ(hp(ogre), "51/60");
  EXPECT_EQ(turn(), "Tor, round 1");
  EXPECT_EQ(log().back(), "Amended: Mira's 14 damage becomes 7, which leaves 10 of 20 HP");
  EXPECT_EQ(log(spectator).back(), "Amended: Mira has 10 of 20 HP");
  when(Undo{});
  EXPECT_TRUE(table.state.game == before);
}

TEST_F(Amendments, HealingStillStopsAtTheMaximum) {
  const int fire = hit(mira, 14);
  heal(mira, 10);
  hit(mira, 2);
  when(AmendDamage{fire, mira, 4});
  EXPECT_EQ(hp(mira), "18/20");
}

TEST_F(Amendments, TemporaryHpThatWasSparedTakesALaterHit) {
  when(SetTempHp{mira, 8});
  const int fire = hit(mira, 10);
  hit(mira, 5);
  when(AmendDamage{fire, mira, 0});
  EXPECT_EQ(hp(mira), "20/20+3");
}

TEST_F(Amendments, OneWhoWouldNotHaveFallenGetsUpAndHerDeathSavesGo) {
  const int fire = hit(mira, 24);
  when(RollDeathSave{mira, 20});
  hit(mira, 1);
  when(RollDeathSave{mira, 3});
  const auto shown = previewed(AmendDamage{fire, mira, 12});
  EXPECT_EQ(hp(mira), "0/20");
  EXPECT_EQ(shown.combatants.at(0).after, (Vitals{HitPoints{7, 20}}));
  EXPECT_TRUE(shown.notes.at(0).starts_with("Mira: wouldn't have fallen in round 1"));
  EXPECT_EQ(shown.notes.back(), "Mira: wouldn't have made the death save in round 1");
  when(AmendDamage{fire, mira, 12, {}, shown.after_step_id});
  EXPECT_EQ(hp(mira), "7/20");
  EXPECT_FALSE(seen(mira).death_saves);
}

TEST_F(Amendments, OneWhoFallsSoonerFailsASaveForEachLaterHitAndStopsConcentrating) {
  when(ToggleConcentration{mira});
  const int fire = hit(mira, 5);
  hit(mira, 2);
  when(AmendDamage{fire, mira, 25});
  EXPECT_EQ(seen(mira).death_saves, (DeathSaves{0, 1}));
  EXPECT_FALSE(seen(mira).is_concentrating);
  when(AmendDamage{fire, mira, 40});
  EXPECT_EQ(seen(mira).death_saves->outcome, DeathOutcome::dead);
}

TEST_F(Amendments, ThePreviewNamesAConcentrationSaveThatWouldNotHaveBeenAsked) {
  when(ToggleConcentration{tor});
  const int fire = hit(tor, 28);
  EXPECT_EQ(previewed(AmendDamage{fire, tor, 0}).notes,
            Words{"Tor: wouldn't have been asked the DC 14 concentration save in round 1"});
  EXPECT_EQ(previewed(AmendDamage{fire, tor, 14}).notes,
            Words{"Tor: would have had a concentration save of DC 10, not 14, in round 1"});
}

TEST_F(Amendments, DamageMovesToTheRightTargetInOneStep) {
  const int fire = hit(mira, 14);
  heal(tor, 5);
  when(AmendDamage{fire, mira, 14, tor});
  EXPECT_EQ(hp(mira), "20/20");
  EXPECT_EQ(hp(tor), "21/30");
  when(Undo{});
  EXPECT_EQ(hp(mira), "6/20");
  EXPECT_EQ(hp(tor), "30/30");
}

TEST_F(Amendments, HealingIsAmendedAndMovedAlike) {
  hit(mira, 15);
  hit(tor, 15);
  const int cure = heal(mira, 9);
  when(AmendHealing{cure, mira, 4});
  EXPECT_EQ(hp(mira), "9/20");
  when(AmendHealing{cure, mira, 9, tor});
  EXPECT_EQ(hp(mira), "5/20");
  EXPECT_EQ(hp(tor), "24/30");
}

TEST_F(Amendments, AFigureTypedInLaterStandsAndTheDmIsTold) {
  const int fire = hit(mira, 14);
  when(SetCurrentHp{mira, 9});
  EXPECT_EQ(previewed(AmendDamage{fire, mira, 1}).notes,
            Words{"Mira: had its hit points set by hand in round 1. That figure stands"});
  when(AmendDamage{fire, mira, 1});
  EXPECT_EQ(hp(mira), "9/20");
}

TEST_F(Amendments, ALongRestHealsWhatAnAmendmentAdds) {
  const int fire = hit(mira, 4);
  heal(mira, 4);
  when(EndCombat{});
  when(LongRest{});
  when(AmendDamage{fire, mira, 15});
  EXPECT_EQ(hp(mira), "20/20");
}

TEST_F(Amendments, WhatWasUndoneOrDealtNothingOrIsYetToComeIsRefused) {
  const int turn_passed = at(NextTurn{});
  const int fire = hit(mira, 14);
  when(Undo{});
  EXPECT_EQ(refused(AmendDamage{fire, mira, 7}).code, Code::conflict);
  EXPECT_EQ(refused(AmendDamage{turn_passed, mira, 7}).field, "position");
  EXPECT_EQ(refused(AmendDamage{999, mira, 7}).code, Code::not_found);
  when(Redo{});
  EXPECT_EQ(refused(AmendDamage{fire, mira, 7}, given_a_player_of(mira)).code, Code::forbidden);
  EXPECT_EQ(refused(AmendDamage{fire, mira, 7, given(foe("Latecomer").hp(5, 5))}).message,
            "Latecomer wasn't there with hit points at that moment");
  when(AmendDamage{fire, mira, 7});
  EXPECT_EQ(hp(mira), "13/20");
}

TEST_F(Amendments, PlayersHearOfAMaskedFoeOnlyWhenItsBandChanges) {
  const int blow = hit(ogre, 10);
  when(AmendDamage{blow, ogre, 20});
  EXPECT_EQ(update(spectator), "");
  when(AmendDamage{blow, ogre, 40});
  EXPECT_EQ(log(spectator).back(), "Amended: Ogre is bloodied");
  EXPECT_EQ(row_of("Ogre", spectator).taken, (DamageTally{1, 0, 1}));
}

TEST_F(Amendments, TheRecapCountsAnAmendmentMadeAfterTheFightUntilItIsUndone) {
  when(NextTurn{});
  when(NextTurn{});
  const int club = hit(mira, 22);
  when(EndCombat{});
  when(AmendDamage{club, mira, 31, tor});
  EXPECT_EQ(row_of("Mira").taken, DamageTally{});
  EXPECT_FALSE(row_of("Mira").fell_in_round);
  EXPECT_EQ(row_of("Tor").taken, (DamageTally{1, 31}));
  EXPECT_EQ(row_of("Tor").fell_in_round, 1);
  EXPECT_EQ(row_of("Ogre").dealt, (DamageTally{1, 31}));
  when(Undo{});
  EXPECT_EQ(row_of("Mira").fell_in_round, 1);
  EXPECT_EQ(row_of("Tor").taken, DamageTally{});
}

TEST_F(Amendments, AReturnGoesFurtherThanUndoAndKeepsTheSeats) {
  const int moment = hit(mira, 5);
  const Game then = table.state.game;
  for (std::size_t count = 0; count < 2 * limits::undo_steps; ++count) when(NextTurn{});
  const auto player = given_a_player_of(mira);
  when(SaveEncounter{.name = "Rats", .groups = {{.name = "Rat"}}});
  hit(mira, 6);
  const Game latest = table.state.game;
  EXPECT_EQ(previewed(ReturnTo{moment}).notes, Words{"Prepared encounters go back as well"});
  when(ReturnTo{moment});
  EXPECT_TRUE(table.state.game == then);
  EXPECT_EQ(seen(mira).seat_id, player.seat_id);
  EXPECT_EQ(log(player).back(), "The game returns to an earlier moment");
  EXPECT_EQ(row_of("Mira").taken, (DamageTally{1, 5}));
  when(Undo{});
  EXPECT_TRUE(table.state.game == latest);
  EXPECT_EQ(row_of("Mira").taken, (DamageTally{2, 11}));
}

TEST_F(Amendments, AReturnOverSecretsAloneTellsPlayersNothing) {
  const int moment = static_cast<int>(table.commits);
  hit(given(foe("Lurker").hp(9, 9).hidden()), 3);
  when(ReturnTo{moment});
  EXPECT_EQ(update(spectator), "");
}

TEST_F(Amendments, AFightThatIsReturnedToHasItsFirstHalfInItsRecapAndNoOtherFight) {
  const int moment = hit(ogre, 5);
  when(EndCombat{});
  when(StartCombat{});
  hit(ogre, 20);
  when(EndCombat{});
  when(ReturnTo{moment});
  hit(ogre, 2);
  EXPECT_EQ(table.fights.size(), 3);
  EXPECT_EQ(row_of("Ogre").taken, (DamageTally{2, 7}));
  when(AmendDamage{moment, ogre, 1});
  EXPECT_EQ(hp(ogre), "57/60");
}

TEST_F(Amendments, AFightKeepsItsAmendmentsWhenTheGameReturnsToBeforeIt) {
  when(AmendDamage{hit(ogre, 25), ogre, 5});
  when(ReturnTo{1});
  EXPECT_EQ(row_of("Ogre").taken, (DamageTally{1, 5}));
}

class AmendmentsAmongSpells : public Amendments {
 protected:
  void SetUp() override {
    Amendments::SetUp();
    sheet.name = "Ilse";
    sheet.spells = SpellNames{"Aid", "Cure Wounds", "Death Ward", "Revivify"};
    cleric = when(CreateCharacter{sheet}).combatant_ids->front();
  }

  void cast(const Name& spell, const CombatantId& id, std::optional<int> amount = {}) {
    when(UseAction{.combatant_id = cleric, .action = spell, .target_ids = {id}, .amount = amount});
  }

  Character sheet = fifth("human", "cleric", 9);
  CombatantId cleric;
};

TEST_F(AmendmentsAmongSpells, AidThatEndedAsSheSatOutStaysEnded) {
  cast("Aid", mira);
  const int fire = hit(mira, 10);
  when(SitOut{mira});
  when(LongRest{});
  when(ReturnToPlay{mira});
  when(AmendDamage{fire, mira, 9});
  EXPECT_EQ(hp(mira), "16/20");
}

TEST_F(AmendmentsAmongSpells, ALostLevelKeepsTheWound) {
  const int fire = hit(cleric, 15);
  auto lesser = sheet;
  lesser.level = 8;
  when(EditCharacter{.combatant_id = cleric, .character = lesser});
  when(AmendDamage{fire, cleric, 14});
  EXPECT_EQ(*seen(cleric).max_hp - *seen(cleric).current_hp, 14);
}

TEST_F(AmendmentsAmongSpells, ASpellThatFoundHerUnhurtHealsTheHitThatIsMovedToHer) {
  const int fire = hit(tor, 6);
  cast("Cure Wounds", mira, 4);
  when(AmendDamage{fire, tor, 6, mira});
  EXPECT_EQ(hp(mira), "18/20");
}

TEST_F(AmendmentsAmongSpells, ASpellHealsNobodyWhoWouldHaveBeenDead) {
  const int fire = hit(mira, 10);
  cast("Cure Wounds", mira, 4);
  when(AmendDamage{fire, mira, 100});
  EXPECT_EQ(seen(mira).death_saves->outcome, DeathOutcome::dead);
}

TEST_F(AmendmentsAmongSpells, RevivingOneWhoWouldHaveLivedAddsNothing) {
  const int fire = hit(mira, 70);
  cast("Revivify", mira);
  when(AmendDamage{fire, mira, 7});
  EXPECT_EQ(hp(mira), "13/20");
}

TEST_F(AmendmentsAmongSpells, TheDmIsToldOfAWardThatANewFallWouldHaveMet) {
  cast("Death Ward", mira);
  EXPECT_EQ(previewed(AmendDamage{hit(mira, 10), mira, 25}).notes.back(),
            "Mira: might have been kept at 1 HP by Death Ward in round 1");
}

// The oracle is a second table, at which the right amounts were typed in the first place.
TEST(AmendedGames, EndWithTheHitPointsOfGamesThatWerePlayedRight) {
  for (const auto seed : seeds(150)) {
    SCOPED_TRACE(fmt::format("ROUNDKEEPER_SEED={}", seed));
    SeededDice chance(seed);
    Play amended;
    const AddCombatant add{.name = "Mira", .side = Side::party, .max_hp = 30};
    const auto id = amended.send(add)->combatant_ids->front();
    std::map<int, Command> script;
    for (int step = 0; step < 30; ++step) {
      const int amount = chance.roll(16);
      const std::array<Command, 6> moves{ApplyDamage{id, amount},
                                         ApplyDamage{id, amount},
                                         ApplyHealing{id, amount},
                                         SetTempHp{id, amount},
                                         RollDeathSave{id, chance.roll(20)},
                                         SetMaxHp{id, {20 + amount}}};
      const auto& move = moves.at(static_cast<std::size_t>(chance.roll(6) - 1));
      // A command that changed nothing left nothing in the log to work forward.
      if (amended.send(move) && !amended.commits.back().events.empty())
        script[static_cast<int>(amended.table.commits)] = move;
      if (script.empty() || chance.roll(3) > 1) continue;
      auto& [position, past] =
          *std::next(script.begin(), chance.roll(static_cast<int>(script.size())) - 1);
      if (auto* damage = std::get_if<ApplyDamage>(&past)) {
        ASSERT_TRUE(
            amended.send(AmendDamage{position, id, (damage->amount = chance.roll(20)).value}));
      } else if (auto* healing = std::get_if<ApplyHealing>(&past)) {
        ASSERT_TRUE(
            amended.send(AmendHealing{position, id, (healing->amount = chance.roll(20)).value}));
      }
    }
    Play right;
    ASSERT_TRUE(right.send(add));
    for (const auto& [position, move] : script) std::ignore = right.send(move);
    ASSERT_EQ(right.view().combatants, amended.view().combatants);
  }
}

}  // namespace
}  // namespace rk::test
