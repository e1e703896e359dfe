#include "core/rulesets/levelling.hpp"

#include <gtest/gtest.h>

#include "support/play.hpp"
#include "support/sample_characters.hpp"

namespace rk::test {
namespace {

// A face above the die's highest shows its highest.
NextLevel levelled(const Character& character, int face = 20) {
  LoadedDice dice;
  dice.otherwise = face;
  const auto next = level_up(bundled_rules(), character, Advancement::milestone, dice);
  if (!next) throw std::logic_error(next.error().message);
  return *next;
}

std::string why_not_by_xp(Character character, int xp) {
  character.xp = xp;
  return problem_in(check_level_up(bundled_rules(), character, Advancement::xp));
}

TEST(Levelling, NeedsTheXpAndSaysHowMuchIsMissing) {
  EXPECT_EQ(why_not_by_xp(basic("human", "fighter"), 1999),
            "xp is 1999 and level 2 takes 2000: 1 more XP needed");
  EXPECT_EQ(why_not_by_xp(basic("human", "fighter"), 2000), "none");
  EXPECT_EQ(why_not_by_xp(fifth("human", "fighter", 5), 6500),
            "xp is 6500 and level 6 takes 14000: 7500 more XP needed");
  EXPECT_EQ(why_not_by_xp(fifth("human", "fighter", 19), 355'000), "none");
  EXPECT_EQ(why_not_by_xp(fifth("human", "fighter", 20), 999'999),
            "level is already 20, the highest: levels go from 1 to 20");
}

TEST(Levelling, ChangesOnlyTheLevelAndHitPointsAndSummarisesTheRest) {
  auto fighter = basic("human", "fighter");
  const auto next = levelled(fighter, 5);
  fighter.level = 2;
  fighter.rolled_hp = 15;
  EXPECT_EQ(next.character, fighter);
  EXPECT_EQ(next.summary, (LevelSummary{1,
                                        2,
                                        5,
                                        15,
                                        5,
                                        {{"Hit points", "10", "15"},
                                         {"Hit dice", "1d8", "2d8"},
                                         {"Attack bonus", "+1", "+2"},
                                         {"Death ray or poison save", "12", "11"},
                                         {"Magic wands save", "13", "12"},
                                         {"Spells save", "17", "16"}}}));
}

TEST(Levelling, ElvesAndHalflingsRollNoMoreThanAD6) {
  EXPECT_EQ(levelled(basic("dwarf", "fighter")).summary.hp_gained, 8);
  EXPECT_EQ(levelled(basic("elf", "fighter")).summary.hp_gained, 6);
  EXPECT_EQ(levelled(basic("halfling", "fighter")).summary.hp_gained, 6);
  EXPECT_EQ(levelled(basic("halfling", "thief")).summary.hp_gained, 4);
}

TEST(Levelling, GainsAtLeastOneHitPoint) {
  for (auto frail : {basic("human", "magic-user"), fifth("elf", "wizard")}) {
    frail.abilities.CON = 3;
    EXPECT_EQ(levelled(frail, 1).summary.hp_gained, 1);
  }
}

TEST(Levelling, ConstitutionCountsUpToLevelNineAndGainsAreFixedAfter) {
  const std::map<std::string, int> fixed{
      {"cleric", 1}, {"fighter", 2}, {"magic-user", 1}, {"thief", 2}};
  for (const auto& [calling, gain] : fixed) {
    auto hardy = basic("human", calling, 8);
    hardy.abilities.CON = 18;
    const auto ninth = levelled(hardy, 2);
    EXPECT_EQ(ninth.summary.hp_gained, 5) << calling;
    const auto tenth = levelled(ninth.character);
    EXPECT_EQ(tenth.summary.hp_gained, gain) << calling;
    EXPECT_FALSE(tenth.summary.hit_die_face);
  }
}

TEST(Levelling, FifthEditionGainsTheFixedAverage) {
  EXPECT_EQ(levelled(fifth("dwarf", "wizard", 4)).summary,
            (LevelSummary{4,
                          5,
                          5,
                          27,
                          std::nullopt,
                          {{"Hit points", "22", "27"},
                           {"Hit dice", "4d6", "5d6"},
                           {"Proficiency bonus", "+2", "+3"},
                           {"INT save", "+2", "+3"},
                           {"WIS save", "+2", "+3"},
                           {"Spell save DC", "10", "11"},
                           {"Spell attack bonus", "+2", "+3"},
                           {"Level 3 spell slots", "0", "2"},
                           {"Arcane Recovery", "2", "3"}},
                          std::vector<std::string>()}));
}

}  // namespace
}  // namespace rk::test
