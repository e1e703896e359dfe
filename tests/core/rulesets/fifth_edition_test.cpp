#include <gtest/gtest.h>

#include "core/rulesets/fifth_edition/formulas.hpp"
#include "support/sample_characters.hpp"

namespace rk::test {
namespace {

int max_hp_of(const Name& calling, int level, int con_modifier) {
  auto elf = fifth("elf", calling, level);
  elf.abilities.CON = 11 + 2 * con_modifier;
  return figures_of(elf).max_hp;
}

TEST(FifthEdition, ModifiersRoundDown) {
  const std::map<int, int> by_score{{1, -5}, {7, -2}, {9, -1}, {10, 0}, {11, 0}, {15, 2}, {30, 10}};
  for (const auto& [score, modifier] : by_score) {
    EXPECT_EQ(fifth_edition::ability_modifier(score), modifier) << score;
  }
}

TEST(FifthEdition, ProficiencyRisesEveryFourLevels) {
  const std::map<int, int> by_level{{1, 2}, {4, 2},  {5, 3},  {8, 3},
                                    {9, 4}, {13, 5}, {17, 6}, {20, 6}};
  for (const auto& [level, bonus] : by_level) {
    EXPECT_EQ(figures_of(fifth("elf", "bard", level)).proficiency_bonus, bonus) << level;
  }
}

TEST(FifthEdition, DerivesAHalfElfRangersWholeSheet) {
  auto mira = fifth("half-elf", "ranger", 5);
  mira.abilities = {10, 15, 13, 8, 14, 5};
  mira.species_choices = {Ability::DEX, Ability::CON};
  mira.skills = {"perception", "sleight-of-hand"};
  mira.armor_bonus = 2;
  mira.weapons = {"rapier"};

  const auto sheet = figures_of(mira);
  EXPECT_EQ(sheet.abilities.CHA, (AbilityFigures{7, -2, -2}));
  EXPECT_EQ(sheet.abilities.DEX, (AbilityFigures{16, 3, 6}));
  EXPECT_EQ(sheet.skills.size(), 18);
  EXPECT_EQ(sheet.skills.at("perception"), 5);
  EXPECT_EQ(sheet.skills.at("arcana"), -1);
  EXPECT_EQ(sheet.passive_perception, 15);
  EXPECT_EQ(sheet.ac, 15);
  EXPECT_EQ(sheet.initiative, 3);
  EXPECT_EQ(sheet.speed, 30);
  EXPECT_EQ(sheet.max_hp, 44);
  EXPECT_EQ(sheet.hit_dice, (HitDice{5, 10}));
  EXPECT_EQ(sheet.spell_save_dc, 13);
  EXPECT_EQ(sheet.spell_attack_bonus, 5);
  EXPECT_EQ(sheet.attacks.at(0),
            (AttackFigures{"rapier", "Rapier", 6, "1d8+3", DamageType::piercing}));
}

TEST(FifthEdition, HitPointsStartAtTheDiesMaximumAndGainAtLeastOne) {
  EXPECT_EQ(max_hp_of("barbarian", 1, 3), 15);
  EXPECT_EQ(max_hp_of("barbarian", 19, 3), 15 + 18 * 10);
  EXPECT_EQ(max_hp_of("wizard", 3, -1), 5 + 2 * 3);
  EXPECT_EQ(max_hp_of("wizard", 4, -5), 4);
}

TEST(FifthEdition, SpeedIsTheSpeciesUnlessOverridden) {
  for (const char* slow : {"dwarf", "gnome", "halfling"}) {
    EXPECT_EQ(figures_of(fifth(slow, "monk")).speed, 25);
  }
  auto monk = fifth("dwarf", "monk");
  monk.speed_override = 35;
  EXPECT_EQ(figures_of(monk).speed, 35);
}

TEST(FifthEdition, AWeaponUsesItsAbilityAndProficiencyOnlyWhereTheClassHasIt) {
  auto wizard = fifth("gnome", "wizard");
  wizard.abilities.STR = 16;
  wizard.abilities.DEX = 8;
  wizard.weapons = {"dagger", "greatsword", "light-crossbow", "blowgun", "net"};
  std::vector<std::string> attacks;
  for (const auto& attack : figures_of(wizard).attacks) {
    attacks.push_back(fmt::format("{:+} {}", attack.attack_bonus, attack.damage));
  }
  EXPECT_EQ(attacks,
            (std::vector<std::string>{"+5 1d4+3", "+3 2d6+3", "+1 1d8-1", "-1 0", "-1 0"}));
}

TEST(FifthEdition, OnlyCastersHaveSpellFigures) {
  const auto fighter = figures_of(fifth("orc", "fighter", 20));
  EXPECT_FALSE(fighter.spell_save_dc || fighter.spell_attack_bonus);
  EXPECT_TRUE(fighter.spell_slots.empty());
  EXPECT_EQ(figures_of(fifth("orc", "wizard", 5)).spell_slots, (std::vector{4, 3, 2}));
  EXPECT_TRUE(figures_of(fifth("orc", "paladin", 1)).spell_slots.empty());
  EXPECT_EQ(figures_of(fifth("orc", "paladin", 5)).spell_slots, (std::vector{4, 2}));

  const auto warlock = figures_of(fifth("orc", "warlock", 5));
  EXPECT_EQ(warlock.spell_slots, (std::vector{0, 0, 2}));
  EXPECT_TRUE(warlock.slots_return_on_short_rest);
}

TEST(FifthEdition, TheStandardArrayCostsTheWholeBudget) {
  const auto& point_buy = bundled_rules().fifth_edition.point_buy;
  EXPECT_EQ(fifth_edition::points_spent(point_buy, {15, 14, 13, 12, 10, 8}), 27);
  EXPECT_EQ(fifth_edition::points_spent(point_buy, {16, 8, 8, 8, 8, 8}), std::nullopt);
}

}  // namespace
}  // namespace rk::test
