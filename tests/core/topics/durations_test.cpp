
#include "support/at_the_table.hpp"

namespace rk::test {
namespace {

class DurationRules : public AtTheTable {
 protected:
  void given_a_fight(int first, int second) {
    orc = given(foe("Orc").hp(9, 9).initiative(first));
    wizard = given(hero("Wizard").hp(30, 30).initiative(second));
    when(StartCombat{});
  }

  void when_turns_pass(int count) {
    for (int turn = 0; turn < count; ++turn) when(NextTurn{});
  }

  bool is_stunned(const CombatantId& id, const Actor& viewer = dm) const {
    return seen(id, viewer).conditions == std::vector{Condition::stunned};
  }

  void stun_until(const CombatantId& id, const Until& until) {
    when(ToggleCondition{id, Condition::stunned, true, until});
  }

  CombatantId orc, wizard;
};

TEST_F(DurationRules, InATieAnEffectWaitsForItsOwnCombatantsTurn) {
  given_a_fight(10, 10);
  when_turns_pass(1);
  stun_until(orc, {wizard, Edge::start});
  when_turns_pass(1);
  EXPECT_TRUE(is_stunned(orc));
  when_turns_pass(1);
  EXPECT_FALSE(is_stunned(orc));
}

TEST_F(DurationRules, TheNextTurnMayBeInTheSameRoundAndUndoBringsTheEffectBack) {
  given_a_fight(20, 10);
  stun_until(orc, {wizard, Edge::start});
  when_turns_pass(1);
  EXPECT_FALSE(is_stunned(orc));
  EXPECT_EQ(view().undo_label, "Wizard's turn (and 1 more)");
  when(Undo{});
  EXPECT_TRUE(is_stunned(orc));
  when(Redo{});
  EXPECT_FALSE(is_stunned(orc));
}

TEST_F(DurationRules, TheEndOfYourNextTurnIsNotTheEndOfThisOne) {
  given_a_fight(20, 10);
  stun_until(wizard, {orc, Edge::end});
  when_turns_pass(2);
  EXPECT_TRUE(is_stunned(wizard));
  when_turns_pass(1);
  EXPECT_FALSE(is_stunned(wizard));
}

TEST_F(DurationRules, RoundsCountDownOnTheCastersTurnsEvenOnceItHasFallen) {
  given_a_fight(20, 10);
  when(AddEffect{{wizard}, {.name = "Bane", .rounds = 2}});
  when(ApplyDamage{orc, 9});
  when_turns_pass(1);
  EXPECT_EQ(seen(wizard, spectator).effects.at(0).rounds_left, 2);
  when_turns_pass(1);
  EXPECT_EQ(seen(wizard, spectator).effects.at(0).rounds_left, 1);
  when_turns_pass(1);
  EXPECT_TRUE(seen(wizard).effects.empty());
  EXPECT_EQ(log(spectator).back(), "Bane ends on Wizard");
}

TEST_F(DurationRules, AnEffectOutlivesTheCombatantItCountsOnButNotForEver) {
  given_a_fight(20, 10);
  when_turns_pass(1);
  stun_until(wizard, {orc, Edge::start});
  when(RemoveCombatant{orc});
  EXPECT_TRUE(is_stunned(wizard));
  when_turns_pass(1);
  EXPECT_FALSE(is_stunned(wizard));
}

TEST_F(DurationRules, WhatEndsDuringAHiddenTurnEndsForPlayersOnlyAfterIt) {
  given_a_fight(20, 10);
  const auto lurker = given(foe("Lurker").initiative(15).hidden());
  stun_until(wizard, {lurker, Edge::start});
  EXPECT_TRUE(seen(wizard, spectator).effects.empty());
  when_turns_pass(1);
  EXPECT_FALSE(is_stunned(wizard));
  EXPECT_EQ(update(spectator), "");
  when_turns_pass(1);
  EXPECT_FALSE(is_stunned(wizard, spectator));
}

TEST_F(DurationRules, ASaveToEndIsAskedAfterEachOfTheBearersTurns) {
  given_a_fight(10, 20);
  const auto player = given_a_player_of(wizard);
  when(AddEffect{{wizard},
                 {.condition = Condition::stunned, .save_to_end = SaveToEnd{Ability::WIS, 13}}});
  for (const int total : {12, 13}) {
    EXPECT_TRUE(is_stunned(wizard));
    when_turns_pass(2);
    const auto prompt = seen(wizard, player).prompts.at(0);
    EXPECT_EQ(prompt.dc, std::nullopt);
    when(AnswerPrompt{.combatant_id = wizard, .prompt_id = prompt.id, .total = total}, player);
  }
  EXPECT_FALSE(is_stunned(wizard));
}

TEST_F(DurationRules, EndingCombatEndsTimedEffectsAndKeepsTheRest) {
  given_a_fight(20, 10);
  when(AddEffect{{wizard}, {.name = "Bless", .rounds = 10}});
  when(ToggleCondition{wizard, Condition::poisoned});
  when(EndCombat{});
  EXPECT_TRUE(seen(wizard).effects.empty());
  EXPECT_EQ(seen(wizard).conditions, std::vector{Condition::poisoned});
}

TEST_F(DurationRules, SteppingBackAndForwardCountsNoTurnTwice) {
  given_a_fight(20, 10);
  when(AddEffect{{wizard}, {.name = "Bless", .rounds = 2}});
  when_turns_pass(2);
  when(PreviousTurn{});
  when_turns_pass(2);
  EXPECT_EQ(seen(wizard).effects.at(0).rounds_left, 1);
  when_turns_pass(1);
  EXPECT_TRUE(seen(wizard).effects.empty());
}

TEST_F(DurationRules, RemovingAHiddenCombatantThatAnEffectWaitsForTellsPlayersNothing) {
  given_a_fight(20, 10);
  const auto lurker = given(foe("Lurker").initiative(15).hidden());
  stun_until(wizard, {lurker, Edge::start});
  when(RemoveCombatant{lurker});
  EXPECT_EQ(update(spectator), "");
}

TEST_F(DurationRules, AnEffectOfHoursOutlastsTheFight) {
  given_a_fight(20, 10);
  when(AddEffect{{wizard}, {.name = "Mage Armor", .rounds = 4'800}});
  when(ClearEncounter{});
  EXPECT_EQ(seen(wizard).effects.size(), 1);
}

using EffectsWithRules = AtTheTable;

TEST_F(EffectsWithRules, ASecretEffectIsUnknownEvenToItsBearer) {
  const auto mira = given(hero("Mira"));
  const auto player = given_a_player_of(mira);
  when(AddEffect{{mira}, {.condition = Condition::charmed, .secret = true}});
  EXPECT_EQ(update(player), "");
  when(ToggleCondition{mira, Condition::charmed, false}, player);
  when(RemoveEffect{mira, "charmed"}, player);
  EXPECT_EQ(seen(mira).conditions, std::vector{Condition::charmed});
}

TEST_F(EffectsWithRules, ConditionImmunityWarnsButTheDmHasTheLastWord) {
  const auto zombie = given(monster("zombie"));
  EXPECT_EQ(when(ToggleCondition{zombie, Condition::poisoned}).warning,
            "Zombie is immune to being poisoned");
  EXPECT_EQ(seen(zombie).conditions, std::vector{Condition::poisoned});
}

TEST_F(EffectsWithRules, ExhaustionHasLevelsAndALongRestEasesOne) {
  const auto mira = given(hero("Mira"));
  when(SetExhaustion{mira, 2});
  EXPECT_EQ(seen(mira).conditions, std::vector{Condition::exhaustion});
  when(LongRest{});
  EXPECT_EQ(seen(mira).effects.at(0).level, 1);
  when(LongRest{});
  EXPECT_TRUE(seen(mira).conditions.empty());
}

class ConcentrationRules : public AtTheTable {
 protected:
  ConcentrationRules() { when(AddEffect{{tor}, {.name = "Bless", .concentration_of = mira}}); }

  CombatantId mira = given(hero("Mira").hp(20, 20).temp_hp(30));
  CombatantId tor = given(hero("Tor"));
};

TEST_F(ConcentrationRules, TheDcIsHalfTheDamageOrTenAndTemporaryHpDoesNotShield) {
  when(ApplyDamage{mira, 24});
  EXPECT_NE(
      update(spectator).find(R"("type":"ConcentrationSaveRequired","combatantId":"id1","dc":12)"),
      std::string::npos);
  when(ApplyDamage{mira, 3});
  when(SetTempHp{mira, 0});
  ASSERT_EQ(seen(mira).prompts.size(), 2);
  EXPECT_EQ(seen(mira).prompts[1].dc, 10);
}

TEST_F(ConcentrationRules, AFailedSaveEndsItWithItsEffectsAndItsOtherSaves) {
  when(ApplyDamage{mira, 1});
  when(ApplyDamage{mira, 1});
  when(AnswerPrompt{.combatant_id = mira, .prompt_id = seen(mira).prompts[0].id, .roll = 9});
  EXPECT_FALSE(seen(mira).is_concentrating);
  EXPECT_TRUE(seen(mira).prompts.empty());
  EXPECT_TRUE(seen(tor).effects.empty());
}

TEST_F(ConcentrationRules, ASecondSpellEndsTheFirstAndTheLastEffectEndsConcentration) {
  when(AddEffect{{tor}, {.name = "Haste", .concentration_of = mira}});
  ASSERT_EQ(seen(tor).effects.size(), 1);
  EXPECT_TRUE(seen(mira).is_concentrating);
  when(RemoveEffect{tor, "Haste"});
  EXPECT_FALSE(seen(mira).is_concentrating);
}

TEST_F(ConcentrationRules, FallingEndsItWithoutASave) {
  when(ApplyDamage{mira, 50});
  EXPECT_TRUE(seen(mira).prompts.empty());
  EXPECT_TRUE(seen(tor).effects.empty());
}

}  // namespace
}  // namespace rk::test
