#include <gtest/gtest.h>

#include "support/imports.hpp"

namespace rk::test {
namespace {

Creature newt_with(const std::string& lines) { return creature_in("Newt\nTiny beast\n" + lines); }

TEST(PastedText, BothLayoutsAreReadyToFightPlainOrAsMarkdown) {
  for (const auto* name :
       {"layout-2014.txt", "layout-2014.md", "layout-2024.txt", "layout-2024.md"}) {
    SCOPED_TRACE(name);
    expect_cinder_wyrm(import_of(fixture(name)));
  }
}

TEST(PastedText, TheFiguresOfThe2024LayoutAreRead) {
  const auto newt = newt_with(
      "AC 19  Initiative +11 (21)\nHP 207 (18d12 + 90)\n"
      "CR 15 (XP 13,000, or 15,000 in lair; PB +5)");
  EXPECT_EQ(newt.ac, 19);
  EXPECT_EQ(newt.initiative, 11);
  EXPECT_EQ(newt.hp, 207);
  EXPECT_EQ(newt.cr, "15");
  EXPECT_EQ(newt.xp, 13'000);
}

TEST(PastedText, OtherSpellingsAndWrappedLinesReadAsTheCleanFormsDo) {
  const auto clean = newt_with("Armor Class 12\nHit Points 45 (6d8 + 18)\nChallenge 1/2 (100 XP)");
  EXPECT_EQ(clean.hit_dice, "6d8+18");
  EXPECT_EQ(newt_with("Armour Class 12\nHit Points 45(6d8+18)\nChallenge ½"), clean);
  EXPECT_EQ(newt_with("ARMOR CLASS: 12\r\nHit Points 45 (6d8\r\n+ 18)\r\nChallenge\r\n1/2"), clean);
  EXPECT_EQ(newt_with("Armor Class 12\nHit Points\n45 (6d8 + 18)\nChallenge 1/2 (100\nXP)"), clean);
}

TEST(PastedText, ALineMayWrapAtAnySpace) {
  const auto second_space = [](const std::string& text, std::size_t from) {
    return text.find(' ', text.find(' ', from) + 1);
  };
  for (const auto* name : {"layout-2014.txt", "layout-2024.txt"}) {
    const auto text = fixture(name);
    const auto clean = creature_in(text);
    // Labels, headings and the first word of a title stay whole, as they do in print.
    for (auto at = text.find(' ', text.find("Senses")); at != std::string::npos;
         at = text.find(' ', at + 1)) {
      if (at < second_space(text, text.rfind('\n', at))) continue;
      auto wrapped = text;
      wrapped[at] = '\n';
      EXPECT_EQ(creature_in(wrapped), clean) << "before " << text.substr(at, 30);
    }
  }
}

TEST(PastedText, AbilitiesMayBeLaidOutInAnyOfTheUsualWays) {
  for (const std::string table :
       {"STR\nDEX\nCON\nINT\nWIS\nCHA\n3 (−4) 14 (+2) 9 (−1) 2 (−4) 11 (+0) 5 (−3)",
        "STR\n3 (-4)\nDEX\n14 (+2)\nCON\n9 (-1)\nINT\n2 (-4)\nWIS\n11 (+0)\nCHA\n5 (-3)",
        "STR DEX CON INT WIS CHA\n3 14 9 2 11 5", "Str 3, Dex 14, Con 9, Int 2, Wis 11, Cha 5"}) {
    EXPECT_EQ(newt_with("AC 12\nHP 3\n" + table).abilities, (PerAbility<int>{3, 14, 9, 2, 11, 5}))
        << table;
  }
}

TEST(PastedText, HitPointsThatAreTextAreKeptAsText) {
  const auto newt = newt_with("Armor Class 12\nHit Points half its summoner's");
  EXPECT_EQ(newt.hp, std::nullopt);
  EXPECT_EQ(newt.hp_text, "half its summoner's");
}

TEST(PastedText, ADefenceAgainstNonmagicalAttacksHoldsOnlySometimes) {
  EXPECT_EQ(defenses_of(newt_with("AC 12\nHP 3\nDamage Resistances cold; bludgeoning, and\n"
                                  "slashing from nonmagical attacks")),
            "resists cold; sometimes resists bludgeoning, slashing (from nonmagical attacks)");
}

TEST(PastedText, SeveralBlocksMayBePastedAtOnce) {
  const auto second = edited(fixture("layout-2024.txt"), "Cinder Wyrm", "Ember Wyrm");
  const auto imported = import_of(fixture("layout-2014.txt") + second);
  ASSERT_EQ(imported.creatures.size(), 2U);
  EXPECT_EQ(imported.creatures[0], creature_in(fixture("layout-2014.txt")));
  EXPECT_EQ(imported.creatures[1], creature_in(second));
}

TEST(PastedText, AMarkdownLinkIsItsWords) {
  const std::string start = "AC 12\nHP 3\nCondition Immunities ";
  EXPECT_EQ(newt_with(start + "[prone](https://example.com/rules#prone), [blinded](blinded.md)"),
            newt_with(start + "prone, blinded"));
  EXPECT_EQ(newt_with("AC 12\nHP 3\nSpit. It [sic](2d6) spits.").features.at(0).text,
            "It [sic](2d6) spits.");
}

TEST(PastedText, ALimitPerRestLeavesTheNameInEitherEditionsWords) {
  for (const std::string verb : {"Recharges", "Recharge"}) {
    const auto newt =
        newt_with("AC 12\nHP 3\nActions\nWail (" + verb + " after a Short or Long Rest). Loud.");
    EXPECT_EQ(newt.features.at(0).name, "Wail") << verb;
    EXPECT_EQ(newt.features.at(0).uses_per_rest, 1) << verb;
  }
}

}  // namespace
}  // namespace rk::test
