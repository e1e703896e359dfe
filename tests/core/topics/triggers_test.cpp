#include <gtest/gtest.h>

#include "support/acting.hpp"

namespace rk::test {
namespace {

class Triggers : public Acting {
 protected:
  void when_turns_pass(int count) {
    for (int turn = 0; turn < count; ++turn) when(NextTurn{});
  }

  static EffectTerms burning(Moment on) {
    return {.name = "Burning",
            .rules = EffectRules{.triggers = {{.on = on, .damage = {{"1d6", DamageType::fire}}}}}};
  }
};

TEST_F(Triggers, FireBurnsOnceATurnWhateverTheMarkerDoes) {
  when(AddEffect{{brann}, burning(Moment::turn_start)});
  when(StartCombat{});
  when_turns_pass(1);
  when(PreviousTurn{});
  when_turns_pass(1);
  EXPECT_EQ(hp(brann), "49/50");
  EXPECT_EQ(view().undo_label, "Brann's turn");
}

TEST_F(Triggers, WhatEndsATurnWaitsForTheMarkerThatPlayersSee) {
  given(foe("Lurker").initiative(15).hidden());
  when(AddEffect{{mira}, burning(Moment::turn_end)});
  when(StartCombat{});
  when_turns_pass(1);
  EXPECT_EQ(update(spectator), "");
  when_turns_pass(1);
  EXPECT_EQ(hp(mira), "49/50");
}

TEST_F(Triggers, ATrollGetsUpUnlessItWasBurned) {
  const auto troll = given(monster("troll").initiative(15));
  when(StartCombat{});
  when(ApplyDamage{troll, 94});
  when_turns_pass(1);
  EXPECT_EQ(hp(troll), "15/94");
  when(ApplyDamage{troll, 1, DamageType::fire});
  when_turns_pass(3);
  EXPECT_EQ(hp(troll), "14/94");
  when(ApplyDamage{troll, 14, DamageType::fire});
  when_turns_pass(6);
  EXPECT_EQ(hp(troll), "0/94");
}

TEST_F(Triggers, ASituationThatLastsIsAnEffectOfItsName) {
  const auto vampire = given(monster("vampire").initiative(30));
  when(StartCombat{});
  EXPECT_EQ(hp(vampire), "195/195");
  when(AddEffect{{vampire}, {.name = "In sunlight"}});
  when_turns_pass(3);
  EXPECT_EQ(hp(vampire), "175/195");
}

TEST_F(Triggers, AnAuraReachesThoseInsideAndSparesOneWhoHasSaved) {
  given(monster("ghast").initiative(1));
  const auto stench = view().zones->begin()->first;
  when(SetInZone{brann, stench, true});
  when(StartCombat{});
  EXPECT_TRUE(seen(mira).prompts.empty());
  when_turns_pass(1);
  answer(brann, 2);
  EXPECT_TRUE(has(brann, Condition::poisoned));
  when_turns_pass(3);
  answer(brann, 19);
  when_turns_pass(3);
  EXPECT_TRUE(seen(brann).prompts.empty());
  EXPECT_TRUE(seen(brann).conditions.empty());
}

TEST_F(Triggers, AMephitBurstsOnItsZoneAsItFalls) {
  const auto mephit = given(monster("magma-mephit"));
  when(SetInZone{mira, view().zones->begin()->first, true});
  when(ApplyDamage{mephit, 99});
  answer(mira, 2);
  EXPECT_EQ(hp(mira), "48/50");
  when(RemoveCombatant{mephit});
  EXPECT_TRUE(view().zones->empty());
}

TEST_F(Triggers, ALastingAreaHurtsOnEnteringAndIsTheDmsToSee) {
  const auto zone =
      when(CreateZone{.name = "Embers", .triggers = {{.on = Moment::enters, .damage = {{"3"}}}}})
          .zone_id.value();
  EXPECT_EQ(update(spectator), "");
  for (const bool inside : {true, true, false}) when(SetInZone{mira, zone, inside});
  EXPECT_EQ(hp(mira), "47/50");
}

TEST_F(Triggers, ThoseThatSetEachOtherOffStopAtTheLimit) {
  when(AddEffect{{mira}, burning(Moment::damaged)});
  when(ApplyDamage{mira, 1});
  EXPECT_EQ(seen(mira).current_hp, 49 - limits::trigger_depth);
  EXPECT_TRUE(was_told("stop here"));
}

TEST_F(Triggers, ASavedEffectIsKeptForTheDm) {
  when(SaveEffect{.name = "Burning", .rules = burning(Moment::turn_start).rules});
  EXPECT_EQ(view().saved_effects->at({"Burning"})->rules, burning(Moment::turn_start).rules);
  when(DeleteSavedEffect{"Burning"});
  EXPECT_FALSE(view().saved_effects->contains({"Burning"}));
}

}  // namespace
}  // namespace rk::test
