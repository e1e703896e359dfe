
#include "support/at_the_table.hpp"

namespace rk::test {
namespace {

using HitPointRules = AtTheTable;

TEST_F(HitPointRules, TheFirstMaximumFillsCurrentHp) {
  const auto mira = given(hero("Mira"));
  EXPECT_EQ(seen(mira).hp_status, std::nullopt);
  when(SetMaxHp{mira, {20}});
  EXPECT_EQ(hp(mira), "20/20");
}

TEST_F(HitPointRules, FullHealthFollowsTheMaximumBothWays) {
  const auto mira = given(hero("Mira").hp(20, 20));
  when(SetMaxHp{mira, {30}});
  EXPECT_EQ(hp(mira), "30/30");
  when(SetMaxHp{mira, {15}});
  EXPECT_EQ(hp(mira), "15/15");
}

TEST_F(HitPointRules, TheWoundedKeepTheirHpUpToTheNewMaximum) {
  const auto mira = given(hero("Mira").hp(12, 20));
  when(SetMaxHp{mira, {30}});
  EXPECT_EQ(hp(mira), "12/30");
  when(SetMaxHp{mira, {8}});
  EXPECT_EQ(hp(mira), "8/8");
}

TEST_F(HitPointRules, ClearingTheMaximumEndsTracking) {
  const auto mira = given(hero("Mira").hp(12, 20).temp_hp(3));
  when(SetMaxHp{mira, {}});
  EXPECT_EQ(hp(mira), "none");
  EXPECT_EQ(refused(ApplyDamage{mira, 1}).message,
            "Mira has no hit points yet. Set a maximum first");
  EXPECT_EQ(refused(ApplyHealing{mira, 1}).code, Code::conflict);
  EXPECT_EQ(refused(SetCurrentHp{mira, 1}).code, Code::conflict);
}

TEST_F(HitPointRules, DamageStopsAtZeroAndHealingAtTheMaximum) {
  const auto mira = given(hero("Mira").hp(20, 20));
  when(ApplyDamage{mira, 7});
  EXPECT_EQ(hp(mira), "13/20");
  when(ApplyHealing{mira, 5});
  EXPECT_EQ(hp(mira), "18/20");
  when(ApplyHealing{mira, 10});
  EXPECT_EQ(hp(mira), "20/20");
  when(SetCurrentHp{mira, 10});
  when(ApplyDamage{mira, 15});
  EXPECT_EQ(hp(mira), "0/20");
}

TEST_F(HitPointRules, ATypedFigureIsClamped) {
  const auto mira = given(hero("Mira").hp(35, 50));
  when(SetCurrentHp{mira, 60});
  EXPECT_EQ(hp(mira), "50/50");
  when(SetCurrentHp{mira, -5});
  EXPECT_EQ(hp(mira), "0/50");
}

TEST_F(HitPointRules, BloodiedIsStrictlyBelowHalf) {
  using enum HpStatus;
  const std::vector<std::tuple<int, int, HpStatus>> cases{
      {10, 20, healthy}, {9, 20, bloodied},   {10, 21, bloodied}, {0, 20, unconscious},
      {1, 1, healthy},   {0, 1, unconscious}, {1, 2, healthy},    {11, 21, healthy}};
  for (const auto& [current, max, status] : cases) {
    EXPECT_EQ(seen(given(foe("Orc").hp(current, max))).hp_status, status) << current << "/" << max;
  }
}

TEST_F(HitPointRules, DamageSmallerThanTemporaryHpLeavesRealHpAlone) {
  const auto mira = given(hero("Mira").hp(6, 20).temp_hp(7));
  when(ApplyDamage{mira, 4});
  EXPECT_EQ(hp(mira), "6/20+3");
  when(ApplyDamage{mira, 5});
  EXPECT_EQ(hp(mira), "4/20");
}

TEST_F(HitPointRules, TemporaryHpNeitherHealsNorStacks) {
  const auto mira = given(hero("Mira").hp(19, 20).temp_hp(7));
  when(ApplyHealing{mira, 9});
  when(SetTempHp{mira, 5});
  EXPECT_EQ(hp(mira), "20/20+5");
}

TEST_F(HitPointRules, TheLogSaysWhatEachViewerMayKnow) {
  const auto ogre = given(foe("Ogre").hp(59, 59));
  when(ApplyDamage{ogre, 30, DamageType::fire});
  EXPECT_EQ(log().back(), "Ogre takes 30 fire damage and is bloodied");
  EXPECT_EQ(log(spectator).back(), "Ogre takes fire damage and is bloodied");
}

using ArmorClassRules = AtTheTable;

TEST_F(ArmorClassRules, ZeroIsAnAcAndNullClearsIt) {
  const auto mira = given(hero("Mira").ac(15));
  when(SetAc{mira, {0}});
  EXPECT_EQ(seen(mira).ac, 0);
  when(SetAc{mira, {}});
  EXPECT_EQ(seen(mira).ac, std::nullopt);
}

}  // namespace
}  // namespace rk::test
