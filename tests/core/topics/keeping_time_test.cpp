#include <gtest/gtest.h>

#include "support/four_in_a_fight.hpp"

namespace rk::test {
namespace {

using KeepingTime = FourInAFight;

TEST_F(KeepingTime, RemovingTheOneThatTheDmSteppedBackToStartsNoTurnAgain) {
  when(StartCombat{});
  when_turns_pass(2);
  when(AddEffect{{mira}, {.name = "Bless", .rounds = 3}});
  when_turns_pass(4);
  when(PreviousTurn{});
  when(RemoveCombatant{ogre});
  EXPECT_EQ(turn(), "Brann, round 2");
  EXPECT_EQ(seen(mira).effects.at(0).rounds_left, 2);
}

TEST_F(KeepingTime, AnEffectAddedAfterSteppingBackEndsAtTheRetracedStart) {
  when(StartCombat{});
  when_turns_pass(2);
  when(PreviousTurn{});
  when(AddEffect{{mira}, {.name = "Shaken", .until = Until{brann}}});
  when_turns_pass(1);
  EXPECT_EQ(count_of("Shaken", mira), 0);
}

TEST_F(KeepingTime, ALegendaryActionUsedAfterSteppingBackComesOutOfThatRoundsUses) {
  const auto dragon = given(monster("adult-red-dragon").initiative(18));
  when(StartCombat{});
  when(UseFeature{dragon, "Pounce"});
  when_turns_pass(1);
  when(PreviousTurn{});
  when(UseFeature{dragon, "Pounce"});
  EXPECT_EQ(left_of("Legendary Actions", dragon), 1);
  when_turns_pass(1);
  EXPECT_EQ(left_of("Legendary Actions", dragon), 3);
}

TEST_F(KeepingTime, ATurnThatWasJumpedOverAsksForNoSaveWhenItIsRetraced) {
  const auto late = given(hero("Late").initiative(0));
  when(StartCombat{});
  when(AddEffect{{late}, {.name = "Curse", .save_to_end = SaveToEnd{Ability::WIS, 15}}});
  when(SetInitiative{late, {30}});
  when_turns_pass(4);
  ASSERT_EQ(turn(), "Late, round 2");
  for (int back = 0; back < 5; ++back) when(PreviousTurn{});
  ASSERT_EQ(turn(), "Late, round 1");
  when_turns_pass(1);
  EXPECT_TRUE(seen(late).prompts.empty());
}

TEST_F(KeepingTime, AnEffectCountsFromWhenItsSaveWasForced) {
  when(StartCombat{});
  when_turns_pass(1);
  for (const auto* name : {"Answered in time", "Answered too late"}) {
    when(ForceSave{.combatant_ids = {brann},
                   .ability = Ability::CON,
                   .dc = 15,
                   .effect = EffectTerms{.name = name, .until = Until{brann, Edge::end}}});
  }
  for (const int effects : {1, 0}) {
    when_turns_pass(1);
    when(
        AnswerPrompt{.combatant_id = brann, .prompt_id = seen(brann).prompts.at(0).id, .total = 2});
    EXPECT_EQ(std::ssize(seen(brann).effects), effects);
  }
}

TEST_F(KeepingTime, AnEffectTimedByOneRemovedOnAHiddenTurnEndsOnTime) {
  given(foe("Lurker").initiative(12).hidden());
  when(StartCombat{});
  when_turns_pass(1);
  when(AddEffect{{mira}, {.name = "Shaken", .until = Until{ogre}}});
  when_turns_pass(1);
  when(RemoveCombatant{ogre});
  when_turns_pass(3);
  EXPECT_EQ(turn(), "Mira, round 2");
  EXPECT_EQ(count_of("Shaken", mira), 1);
  when_turns_pass(2);
  EXPECT_EQ(count_of("Shaken", mira), 0);
}

TEST_F(KeepingTime, RemovingTheActiveOneStartsTheNextTurnInSightOnceAndAHiddenOneStillActs) {
  given(foe("Lurker").initiative(12).hidden());
  when(AddEffect{{brann}, {.name = "Bless", .rounds = 3}});
  when(StartCombat{});
  when_turns_pass(6);
  when(RemoveCombatant{ogre});
  EXPECT_EQ(turn(), "Lurker, round 2");
  EXPECT_EQ(turn(spectator), "Brann, round 2");
  EXPECT_EQ(seen(brann, spectator).effects.at(0).rounds_left, 2);
  when_turns_pass(1);
  EXPECT_EQ(update(spectator), "");
}

TEST_F(KeepingTime, RoundsGivenBeforeCombatAreShownAsGiven) {
  when(AddEffect{{brann}, {.name = "Bless", .rounds = 3}});
  when(StartCombat{});
  for (const auto& viewer : {dm, spectator})
    EXPECT_EQ(seen(brann, viewer).effects.at(0).rounds_left, 3);
}

TEST_F(KeepingTime, ThoseWhoRollLateCanHaveTheirFirstRound) {
  when(SetInitiative{mira, {}});
  EXPECT_EQ(when(StartCombat{}).warning, "No initiative yet for Mira");
  when(AddEffect{{wolf}, {.name = "Bless", .rounds = 1}});
  when(SetInitiative{mira, {22}});
  EXPECT_EQ(turn(), "Ogre, round 1");
  when(RestartRound{1});
  EXPECT_EQ(turn(), "Mira, round 1");
  when_turns_pass(1);
  EXPECT_EQ(count_of("Bless", wolf), 1);
}

TEST_F(KeepingTime, ANewRoundsInitiativeReachesPlayersWithTheFirstTurnThatTheySee) {
  const auto lurker = given(monster("adult-red-dragon").initiative(30).hidden());
  when(SetRules{.rerolls_initiative = true});
  when(StartCombat{});
  when_turns_pass(5);
  EXPECT_EQ(view().active_id, lurker);
  EXPECT_EQ(update(spectator), "");
  EXPECT_EQ(seen(wolf).initiative, 12);
  when_turns_pass(1);
  EXPECT_EQ(seen(wolf, spectator).initiative, 12);
}

TEST_F(KeepingTime, AShortPoisonFromAnotherLeavesTheLongOne) {
  when(StartCombat{});
  when(AddEffect{{brann}, {.condition = Condition::poisoned, .rounds = 10}});
  when_turns_pass(1);
  when(ToggleCondition{brann, Condition::poisoned, true, Until{ogre}});
  EXPECT_EQ(seen(brann).conditions, std::vector{Condition::poisoned});
  when_turns_pass(4);
  ASSERT_EQ(count_of("poisoned", brann), 1);
  EXPECT_EQ(seen(brann).effects.at(0).rounds_left, 9);
}

TEST_F(KeepingTime, OneHuntersMarkOutlivesTheOtherAndRemovingByNameTakesAll) {
  for (const auto& caster : {mira, brann})
    when(AddEffect{{ogre}, {.name = "Mark", .concentration_of = caster}});
  when(ToggleConcentration{mira, false});
  EXPECT_EQ(count_of("Mark", ogre), 1);
  when(Undo{});
  when(RemoveEffect{ogre, "Mark"});
  EXPECT_FALSE(seen(mira).is_concentrating || seen(brann).is_concentrating);
}

TEST_F(KeepingTime, AnIncapacitatedCasterLosesTheSpell) {
  for (const auto condition : {Condition::paralyzed, Condition::stunned, Condition::incapacitated,
                               Condition::petrified, Condition::unconscious}) {
    when(AddEffect{{brann}, {.name = "Bless", .concentration_of = mira}});
    when(ToggleCondition{mira, condition, true});
    EXPECT_FALSE(seen(mira).is_concentrating);
    EXPECT_EQ(count_of("Bless", brann), 0);
    when(ToggleCondition{mira, condition, false});
  }
}

TEST_F(KeepingTime, ASpellCastAgainEndsItsFirstCastingAndOneWithNothingLeftEnds) {
  for (const auto& target : {ogre, wolf})
    when(AddEffect{{target}, {.name = "Bane", .concentration_of = mira}});
  EXPECT_EQ(count_of("Bane", ogre), 0);
  when(RemoveCombatant{wolf});
  EXPECT_FALSE(seen(mira).is_concentrating);
  when(ForceSave{.combatant_ids = {ogre},
                 .ability = Ability::WIS,
                 .dc = 1,
                 .effect = EffectTerms{.name = "Hold", .concentration_of = mira}});
  EXPECT_FALSE(seen(mira).is_concentrating);
}

TEST_F(KeepingTime, ALongRestEndsHoursOfEffectsRestoresFoesUsesAndPassesOverTheFallen) {
  const auto dragon = given(monster("adult-red-dragon"));
  when(SetUses{dragon, "Legendary Resistance", 0});
  when(AddEffect{{mira}, {.name = "Mage Armor", .rounds = 4'800}});
  when(AddEffect{{mira}, {.name = "Geas", .rounds = 9'000}});
  when(SetCurrentHp{brann, 0});
  EXPECT_EQ(when(LongRest{}).warning, "Brann needs 1 HP to gain from the rest");
  EXPECT_EQ(hp(brann), "0/20");
  EXPECT_EQ(count_of("Mage Armor", mira), 0);
  EXPECT_EQ(count_of("Geas", mira), 1);
  EXPECT_EQ(left_of("Legendary Resistance", dragon), 3);
}

TEST_F(KeepingTime, TheSixthLevelOfExhaustionKills) {
  for (const auto& id : {mira, ogre}) when(SetExhaustion{id, 6});
  EXPECT_EQ(seen(mira).death_saves.value().outcome, DeathOutcome::dead);
  EXPECT_EQ(seen(ogre).current_hp, 0);
}

}  // namespace
}  // namespace rk::test
