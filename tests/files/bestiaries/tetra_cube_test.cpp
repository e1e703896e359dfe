#include <gtest/gtest.h>

#include "support/imports.hpp"

namespace rk::test {
namespace {

TEST(TetraCube, FiguresAreWorkedOutAndStaleFieldsIgnored) {
  expect_cinder_wyrm(import_of(fixture("tetra-cube.monster")));
}

TEST(TetraCube, ArmorClassFollowsFromArmorDexterityAndShield) {
  const auto nimble =
      edited(fixture("tetra-cube.monster"), R"(dexPoints": 14)", R"(dexPoints": 18)");
  const auto shielded = edited(nimble, R"(shieldBonus": 0)", R"(shieldBonus": 2)");
  const std::vector<std::pair<std::string, int>> cases{{"none", 16},          {"natural armor", 21},
                                                       {"leather armor", 17}, {"half plate", 19},
                                                       {"plate", 20},         {"other", 10}};
  for (const auto& [armor, ac] : cases) {
    EXPECT_EQ(creature_in(edited(shielded, "natural armor", armor)).ac, ac) << armor;
  }
}

TEST(TetraCube, CustomHitPointsAndChallengeCountOnlyWhenSwitchedOn) {
  auto file = edited(fixture("tetra-cube.monster"), R"(customHP": false)", R"(customHP": true)");
  const auto wyrm = creature_in(edited(file, R"("cr": "7")", R"("cr": "*")"));
  EXPECT_EQ(wyrm.hp, 4);
  EXPECT_EQ(wyrm.cr, "1");
  EXPECT_EQ(wyrm.saves.DEX, 2 + 2);
}

TEST(TetraCube, TheMonstersShortNameIsFilledIn) {
  EXPECT_EQ(creature_in(fixture("tetra-cube.monster")).features.at(4).text, "The wyrm hides.");
}

}  // namespace
}  // namespace rk::test
