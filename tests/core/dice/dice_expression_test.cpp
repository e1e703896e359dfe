#include "core/dice/dice_expression.hpp"

#include <gtest/gtest.h>

#include "core/dice/seeded_dice.hpp"
#include "support/play.hpp"

namespace rk::test {
namespace {

std::string tidied(std::string_view typed) {
  const auto dice = parse_dice(typed);
  return dice ? to_text(*dice) : dice.error().message;
}

Roll rolled(std::string_view typed, std::deque<int> faces) {
  LoadedDice dice;
  dice.faces = std::move(faces);
  return roll(*parse_dice(typed), dice);
}

TEST(DiceExpression, ReadsDiceAsPeopleTypeThem) {
  const std::vector<std::pair<const char*, const char*>> cases{
      {"1d4 + -1", "1d4-1"},
      {"1d20\u22122", "1d20-2"},
      {"D20", "1d20"},
      {"2d6 + 1d4 + 3", "2d6+1d4+3"},
      {" 2 d 6 ", "2d6"},
      {"4d6kh3", "4d6kh3"},
      {"2D20KL1", "2d20kl1"},
      {"d20+5 adv", "2d20kh1+5"},
      {"d20 disadvantage - 1", "2d20kl1-1"},
      {"d%", "1d100"},
      {"-1d4", "-1d4"},
      {"7", "7"}};
  for (const auto& [typed, tidy] : cases) EXPECT_EQ(tidied(typed), tidy) << typed;
}

TEST(DiceExpression, SaysWhatIsWrong) {
  EXPECT_EQ(tidied(""), "the dice need a number or a die such as d20 at the end");
  EXPECT_EQ(tidied("2d6 3"), "the dice need + or - before \"3\"");
  EXPECT_EQ(tidied("1d0"), "a die has from 1 to 1000 sides");
  EXPECT_EQ(tidied("0d6"), "a roll takes from 1 to 200 dice");
  EXPECT_EQ(tidied("99999999999999999999d6"), "a roll takes from 1 to 200 dice");
  EXPECT_EQ(tidied("2d6kh3"), "of 2 dice, from 1 to 2 can be kept");
  EXPECT_EQ(tidied("2d6 adv"), "advantage and disadvantage need a single d20");
}

TEST(DiceExpression, AddsUpTheKeptFacesAndRecordsThemAll) {
  const auto scores = rolled("4d6kh3", {3, 1, 6, 1});
  EXPECT_EQ(scores.total, 10);
  EXPECT_EQ(scores.dice.size(), 4);
  EXPECT_TRUE(scores.dice[1].dropped);
  EXPECT_EQ(rolled("d20 dis + 2 - 1d4", {17, 4, 3}).total, 3);
}

TEST(SeededDice, GiveTheSameFacesEverywhere) {
  // The C++ standard fixes this engine's first output for this seed: 14514284786278117030.
  EXPECT_EQ(SeededDice(5489).roll(20), 11);
}

}  // namespace
}  // namespace rk::test
