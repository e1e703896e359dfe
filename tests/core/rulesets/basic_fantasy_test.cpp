#include <gtest/gtest.h>

#include "core/rulesets/basic_fantasy/formulas.hpp"
#include "core/rulesets/rulebook.hpp"
#include "support/play.hpp"
#include "support/sample_characters.hpp"

namespace rk::test {
namespace {

std::string row_text(const std::vector<NamedFigure>& figures) {
  std::string text;
  for (const auto& figure : figures) {
    if (!text.empty()) text += ' ';
    text += figure.value ? std::to_string(*figure.value) : figure.mark.value_or("-");
  }
  return text;
}

BasicFantasyFigures class_tables(const char* race, const char* calling, int level) {
  return figures_of(basic(race, calling, level)).basic_fantasy.value();
}

TEST(BasicFantasy, ModifiersComeInBands) {
  const std::map<int, int> by_score{{3, -3}, {4, -2}, {5, -2}, {6, -1}, {8, -1}, {9, 0},
                                    {12, 0}, {13, 1}, {15, 1}, {16, 2}, {17, 2}, {18, 3}};
  for (const auto& [score, modifier] : by_score) {
    EXPECT_EQ(basic_fantasy::ability_modifier(score), modifier) << score;
  }
}

TEST(BasicFantasy, ARacesBonusLowersTheSaveNeeded) {
  EXPECT_EQ(row_text(class_tables("human", "fighter", 2).saving_throws), "11 12 14 15 16");
  EXPECT_EQ(row_text(class_tables("dwarf", "fighter", 2).saving_throws), "7 8 10 12 12");
  EXPECT_EQ(row_text(class_tables("halfling", "fighter", 2).saving_throws), "7 8 10 12 12");
  EXPECT_EQ(row_text(class_tables("elf", "fighter", 2).saving_throws), "11 10 13 15 14");
}

TEST(BasicFantasy, EveryClassCarriesEveryStructure) {
  const auto cleric = class_tables("human", "cleric", 11);
  EXPECT_EQ(row_text(cleric.turn_undead), "D T 2 5 9 13 17 19 -");
  EXPECT_EQ(row_text(cleric.thief_skills), "0 0 0 0 0 0 0");
  const auto thief = class_tables("human", "thief", 2);
  EXPECT_EQ(row_text(thief.turn_undead), "- - - - - - - - -");
  EXPECT_EQ(row_text(thief.thief_skills), "30 25 35 30 81 15 34");
  EXPECT_EQ(figures_of(basic("elf", "magic-user", 3)).spell_slots, (std::vector{2, 1}));
}

TEST(BasicFantasy, StrengthServesMeleeAndDexterityTheRest) {
  auto fighter = basic("human", "fighter", 2);
  fighter.abilities.STR = 13;
  fighter.abilities.DEX = 16;
  fighter.armor_bonus = 4;
  fighter.weapons = {"dagger", "longbow"};
  const auto sheet = figures_of(fighter);
  EXPECT_EQ(sheet.ac, 17);
  EXPECT_EQ(sheet.initiative, 2);
  EXPECT_EQ(sheet.attacks.at(0), (AttackFigures{"dagger", "Dagger", 3, "1d4+1"}));
  EXPECT_EQ(sheet.attacks.at(1), (AttackFigures{"longbow", "Longbow", 4, "1d8"}));
}

TEST(BasicFantasy, StartingHitPointsAreRolledOnceForEveryLevel) {
  auto fighter = basic("human", "fighter", 11);
  fighter.abilities.CON = 13;
  LoadedDice dice;
  dice.otherwise = 3;
  EXPECT_EQ(with_starting_hp(bundled_rules(), fighter, dice).rolled_hp, 10);

  fighter.rolled_hp.reset();
  EXPECT_EQ(with_starting_hp(bundled_rules(), fighter, dice).rolled_hp, 9 * (3 + 1) + 2 * 2);
  EXPECT_EQ(figures_of(fighter).max_hp, 9 * (5 + 1) + 2 * 2);
}

TEST(BasicFantasy, OnlyItsHumansEarnATenthMore) {
  EXPECT_EQ(xp_gained(bundled_rules(), basic("human", "thief"), 255), 280);
  EXPECT_EQ(xp_gained(bundled_rules(), basic("elf", "thief"), 255), 255);
  EXPECT_EQ(xp_gained(bundled_rules(), fifth("human", "rogue"), 255), 255);
}

}  // namespace
}  // namespace rk::test
