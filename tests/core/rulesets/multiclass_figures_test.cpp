#include "support/class_figures.hpp"

// All are of `plain_hero`.
namespace rk::test {
namespace {

class Multiclassed : public testing::TestWithParam<Edition> {
 protected:
  static Sheet sheet_with(const std::vector<ClassLevels>& classes) {
    return figures_of(plain_hero(GetParam(), classes));
  }
};

INSTANTIATE_TEST_SUITE_P(InBothEditions, Multiclassed,
                         testing::Values(Edition::of_2014, Edition::of_2024));

TEST_P(Multiclassed, CastersPoolTheirLevelsAndOnly2024RoundsAHalfUp) {
  struct Pool {
    std::vector<ClassLevels> classes;
    std::vector<int> in_2014;
    std::vector<int> in_2024;
  };

  const std::vector<Pool> all{
      {{{"cleric", 3}, {"wizard", 2}}, {4, 3, 2}, {4, 3, 2}},
      {{{"ranger", 4}, {"wizard", 3}}, {4, 3, 2}, {4, 3, 2}},
      {{{"paladin", 5}, {"sorcerer", 4}}, {4, 3, 3}, {4, 3, 3, 1}},
      {{{"paladin", 1}, {"bard", 2}}, {3}, {4, 2}},
      {{{"paladin", 5}, {"fighter", 6}}, {4, 2}, {4, 2}},
      {{{"paladin", 6}, {"ranger", 4}}, {4, 3, 2}, {4, 3, 2}},
      {{{"druid", 10}, {"cleric", 10}}, {4, 3, 3, 3, 3, 2, 2, 1, 1}, {4, 3, 3, 3, 3, 2, 2, 1, 1}},
      {{{"fighter", 5}, {"rogue", 5}}, {}, {}}};
  for (int row = 0; const auto& [classes, in_2014, in_2024] : all) {
    SCOPED_TRACE(fmt::format("row {}", ++row));
    EXPECT_EQ(sheet_with(classes).spell_slots, GetParam() == Edition::of_2014 ? in_2014 : in_2024);
  }
}

TEST_P(Multiclassed, PactSlotsStandApartFromOrdinaryOnes) {
  const auto sheet = sheet_with({{"sorcerer", 3}, {"warlock", 5}});
  EXPECT_EQ(sheet.spell_slots, (std::vector{4, 2}));
  EXPECT_FALSE(sheet.slots_return_on_short_rest);
  EXPECT_EQ(sheet.pact_slots, (PactSlots{.level = 3, .count = 2}));
  EXPECT_TRUE(counters_on(sheet).contains("Pact slots 2/short"));
}

TEST_P(Multiclassed, PactSlotsAreTheOnlySlotsOfAWarlockWithNoOtherMagic) {
  const auto sheet = sheet_with({{"fighter", 5}, {"warlock", 3}});
  EXPECT_EQ(sheet.spell_slots, (std::vector{0, 2}));
  EXPECT_TRUE(sheet.slots_return_on_short_rest);
  EXPECT_EQ(sheet.pact_slots, std::nullopt);
}

TEST_P(Multiclassed, OnlyTheFirstClassGivesAFullHitDieAndSaves) {
  const auto wizard_first = sheet_with({{"wizard", 2}, {"barbarian", 3}});
  EXPECT_EQ(wizard_first.max_hp, 36);
  EXPECT_EQ(saves_on(wizard_first), (std::vector{2, 3, 1, 2, 7, 5}));
  const auto barbarian_first = sheet_with({{"barbarian", 3}, {"wizard", 2}});
  EXPECT_EQ(barbarian_first.max_hp, 39);
  EXPECT_EQ(saves_on(barbarian_first), (std::vector{5, 3, 4, -1, 4, 5}));
}

TEST_P(Multiclassed, HitDiceArePooledBySize) {
  const auto sheet = sheet_with({{"cleric", 4}, {"paladin", 5}, {"fighter", 2}});
  EXPECT_EQ(sheet.fifth_edition.value()->hit_dice, (std::vector<HitDice>{{7, 10}, {4, 8}}));
}

TEST_P(Multiclassed, ExtraAttacksNeitherAddUpNorComeFromTheWholeLevel) {
  const auto attacks_with = [](const std::vector<ClassLevels>& classes) {
    return sheet_with(classes).fifth_edition.value()->attacks_per_action;
  };
  EXPECT_EQ(attacks_with({{"fighter", 4}, {"ranger", 4}}), 1);
  EXPECT_EQ(attacks_with({{"fighter", 5}, {"ranger", 6}}), 2);
  EXPECT_EQ(attacks_with({{"fighter", 11}, {"ranger", 5}}), 3);
}

TEST_P(Multiclassed, FeaturesGrowWithTheirClassAndDcsWithTheWholeLevel) {
  const auto kit = kit_of(bundled_rules(), plain_hero(GetParam(), {{"rogue", 3}, {"monk", 6}}));
  EXPECT_EQ(dice_named(kit, "Sneak Attack"), "2d6");
  EXPECT_TRUE(counters_on(kit.sheet).contains(GetParam() == Edition::of_2014 ? "Ki 6/short"
                                                                             : "Focus 6/short"));
  const auto* stun = kit.find_power("Stunning Strike");
  ASSERT_NE(stun, nullptr);
  EXPECT_EQ(stun->figures.dc, 16);
}

TEST_P(Multiclassed, EachClassCastsWithItsOwnAbility) {
  const auto classes = sheet_with({{"cleric", 3}, {"wizard", 2}}).fifth_edition.value()->classes;
  EXPECT_EQ(classes.at(0).spell_save_dc, 15);
  EXPECT_EQ(classes.at(1).spell_save_dc, 10);
}

TEST_P(Multiclassed, ALaterFighterBringsMartialWeaponsAndALaterRogueDoesNot) {
  const auto to_hit_with = [](const Name& later) {
    auto hero = plain_hero(GetParam(), {{"wizard", 1}, {later, 1}});
    hero.weapons = {"rapier"};
    return figures_of(hero).attacks.at(0).attack_bonus;
  };
  EXPECT_EQ(to_hit_with("fighter"), 5);
  EXPECT_EQ(to_hit_with("rogue"), 3);
}

}  // namespace
}  // namespace rk::test
