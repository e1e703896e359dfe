#include "support/class_figures.hpp"

// Armor, fighting styles, expertise and masteries. All are of `plain_hero`.
namespace rk::test {
namespace {

class Training : public testing::TestWithParam<Edition> {
 protected:
  static Character trained(const Name& calling, int level) {
    return plain_hero(GetParam(), {{calling, level}});
  }

  static Character fighter_with(const Name& style) {
    auto hero = trained("fighter", 1);
    hero.weapons = {"longsword", "greatsword", "longbow", "shortsword"};
    hero.edit_build().picks = {{"fighting-style", style}};
    return hero;
  }

  static std::vector<std::string> attacks_on(const Character& hero) {
    std::vector<std::string> all;
    for (const auto& attack : figures_of(hero).attacks)
      all.push_back(fmt::format("{:+} {}", attack.attack_bonus, attack.damage));
    return all;
  }
};

INSTANTIATE_TEST_SUITE_P(InBothEditions, Training,
                         testing::Values(Edition::of_2014, Edition::of_2024));

TEST_P(Training, EachArmorCountsAsMuchDexterityAsItAllowsAndSlowsTheWeak) {
  const std::vector<std::tuple<Name, int, int>> all{
      {"padded", 14, 30},      {"leather", 14, 30},     {"studded-leather", 15, 30},
      {"hide", 14, 30},        {"chain-shirt", 15, 30}, {"scale-mail", 16, 30},
      {"breastplate", 16, 30}, {"half-plate", 17, 30},  {"ring-mail", 14, 30},
      {"chain-mail", 16, 30},  {"splint", 17, 20},      {"plate", 18, 20}};
  for (const auto& [armor, ac, speed] : all) {
    SCOPED_TRACE(armor.c_str());
    auto hero = trained("fighter", 1);
    hero.edit_build().armor = armor;
    EXPECT_EQ(figures_of(hero).ac, ac);
    EXPECT_EQ(figures_of(hero).speed, speed);
    hero.edit_build().has_shield = true;
    EXPECT_EQ(figures_of(hero).ac, ac + 2);
  }
}

TEST_P(Training, OnlyHeavyArmorIgnoresAPoorDexterity) {
  auto hero = trained("fighter", 1);
  hero.abilities.DEX = 6;
  hero.edit_build().armor = "half-plate";
  EXPECT_EQ(figures_of(hero).ac, 13);
  hero.edit_build().armor = "chain-mail";
  EXPECT_EQ(figures_of(hero).ac, 16);
}

TEST_P(Training, PlateSlowsAWeakDwarfOnlyIn2024) {
  auto hero = trained("fighter", 1);
  hero.species = "dwarf";
  hero.edit_build().armor = "plate";
  EXPECT_EQ(figures_of(hero).speed, GetParam() == Edition::of_2014 ? 25 : 20);
}

TEST_P(Training, ABarbarianKeepsItsDefenseWithAShieldAndItsSpeedOutOfHeavyArmor) {
  auto hero = trained("barbarian", 5);
  hero.edit_build().has_shield = true;
  EXPECT_EQ(figures_of(hero).ac, 16);
  hero.edit_build().armor = "half-plate";
  EXPECT_EQ(figures_of(hero).speed, 40);
  hero.edit_build().armor = "ring-mail";
  EXPECT_EQ(figures_of(hero).speed, 30);
}

TEST_P(Training, AShieldCostsAMonkItsDefenseItsSpeedAndItsMartialArts) {
  auto hero = trained("monk", 11);
  hero.weapons = {"club"};
  EXPECT_EQ(attacks_on(hero).at(0), GetParam() == Edition::of_2014 ? "+7 1d8+3" : "+7 1d10+3");
  hero.edit_build().has_shield = true;
  EXPECT_EQ(figures_of(hero).ac, 15);
  EXPECT_EQ(figures_of(hero).speed, 30);
  EXPECT_EQ(attacks_on(hero).at(0), "+6 1d4+2");
}

TEST_P(Training, ArcheryHelpsOnlyRangedWeaponsToHit) {
  EXPECT_EQ(attacks_on(fighter_with("Archery")),
            (std::vector<std::string>{"+4 1d8+2", "+4 2d6+2", "+7 1d8+3", "+5 1d6+3"}));
}

TEST_P(Training, DuelingAddsDamageOnlyToMeleeWeaponsInOneHand) {
  EXPECT_EQ(attacks_on(fighter_with("Dueling")),
            (std::vector<std::string>{"+4 1d8+4", "+4 2d6+2", "+5 1d8+3", "+5 1d6+5"}));
}

TEST_P(Training, DefenseNeedsArmor) {
  auto hero = fighter_with("Defense");
  EXPECT_EQ(figures_of(hero).ac, 13);
  hero.edit_build().armor = "chain-mail";
  EXPECT_EQ(figures_of(hero).ac, 17);
}

TEST_P(Training, TwoWeaponFightingAddsTheModifierToTheOffHand) {
  const auto off_hand_of = [](Character hero) -> std::string {
    hero.weapons = {"shortsword", "dagger"};
    for (const auto& action : kit_of(bundled_rules(), hero).actions) {
      if (action.name == "Dagger (off hand)") return action.damage.at(0).dice.value();
    }
    return "none";
  };
  EXPECT_EQ(off_hand_of(fighter_with("Defense")), "1d4");
  EXPECT_EQ(off_hand_of(fighter_with("Two-Weapon Fighting")), "1d4+3");
}

TEST_P(Training, ExpertiseDoublesProficiency) {
  auto hero = trained("rogue", 11);
  hero.skills = {"stealth", "perception", "athletics"};
  hero.edit_build().expertise = {"stealth", "perception"};
  const auto sheet = figures_of(hero);
  EXPECT_EQ(sheet.skills.at("stealth"), 11);
  EXPECT_EQ(sheet.skills.at("athletics"), 6);
  EXPECT_EQ(sheet.skills.at("acrobatics"), 3);
  EXPECT_EQ(sheet.passive_perception, 22);
}

TEST_P(Training, JackOfAllTradesRoundsDownAndSkipsSkillsThatTheBardHas) {
  auto hero = trained("bard", 5);
  hero.skills = {"persuasion"};
  const auto sheet = figures_of(hero);
  EXPECT_EQ(sheet.skills.at("athletics"), 3);
  EXPECT_EQ(sheet.skills.at("persuasion"), 8);
}

TEST_P(Training, ImprovementsStopAtTwenty) {
  auto hero = trained("wizard", 8);
  hero.edit_build().increases = {Ability::CON, Ability::CON, Ability::CHA, Ability::CHA};
  const auto sheet = figures_of(hero);
  EXPECT_EQ(sheet.abilities.CHA.score, 20);
  EXPECT_EQ(sheet.max_hp, 50);
}

TEST_P(Training, APrimalChampionPassesTwentyUpToItsEditionsLimit) {
  auto hero = trained("barbarian", 20);
  hero.abilities.STR = 22;
  EXPECT_EQ(figures_of(hero).abilities.STR.score, GetParam() == Edition::of_2014 ? 24 : 25);
}

TEST_P(Training, AgonizingBlastAddsTheWarlocksCharisma) {
  auto hero = plain_hero(GetParam(), {{"cleric", 5}, {"warlock", 2}});
  hero.edit_build().picks = {{"invocation", "Agonizing Blast"}};
  EXPECT_EQ(dice_named(kit_of(bundled_rules(), hero), "Agonizing Blast"), "5");
}

TEST(WeaponMastery, OnlyAMasteredWeaponTopplesAndAtItsWieldersDc) {
  auto hero = plain_hero(Edition::of_2024, {{"fighter", 5}});
  hero.weapons = {"maul", "battleaxe"};
  hero.edit_build().masteries = {"maul"};
  const auto kit = kit_of(bundled_rules(), hero);
  EXPECT_EQ(kit.sheet.attacks.at(0).mastery, "Topple");
  EXPECT_EQ(kit.actions.at(0).rules().riders.at(0).save, (SaveTerms{Ability::CON, 13}));
  EXPECT_EQ(kit.sheet.attacks.at(1).mastery, std::nullopt);
}

}  // namespace
}  // namespace rk::test
