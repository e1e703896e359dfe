#include "support/class_figures.hpp"

// Each row is of `plain_hero`, and comes from the text of SRD 5.1:
// level, HP, AC, speed, initiative, attacks, saves, spell save DC, slots, counters and dice.
namespace rk::test {
namespace {

// clang-format off
TEST(Classes2014, BarbarianHasTheFiguresOfTheRules) {
  expect_class(Edition::of_2014, "barbarian", "berserker", {
    {1, 13, 14, 30, 3, 1, {4, 3, 3, -1, 4, 5}, {}, {}, {"Rage 2/long"}, {{"Rage", "2"}}},
    {5, 45, 14, 40, 3, 2, {5, 3, 4, -1, 4, 5}, {}, {},
     {"Rage 3/long"}, {{"Rage", "2"}, {"Brutal Critical", "none"}}},
    {11, 93, 14, 40, 3, 2, {6, 3, 5, -1, 4, 5}, {}, {},
     {"Rage 4/long"}, {{"Rage", "3"}, {"Brutal Critical", "1"}}},
    {20, 205, 16, 40, 3, 2, {10, 3, 9, -1, 4, 5}, {}, {},
     {}, {{"Rage", "4"}, {"Brutal Critical", "3"}}},
  });
}

TEST(Classes2014, BardHasTheFiguresOfTheRules) {
  expect_class(Edition::of_2014, "bard", "lore", {
    {1, 9, 13, 30, 3, 1, {2, 5, 1, -1, 4, 7}, 15, {2},
     {"Bardic Inspiration 5/long"}, {{"Bardic Inspiration", "1d6"}}},
    {5, 33, 13, 30, 4, 1, {2, 6, 1, -1, 4, 8}, 16, {4, 3, 2},
     {"Bardic Inspiration 5/short"}, {{"Bardic Inspiration", "1d8"}}},
    {11, 69, 13, 30, 5, 1, {2, 7, 1, -1, 4, 9}, 17, {4, 3, 3, 3, 2, 1},
     {"Bardic Inspiration 5/short"}, {{"Bardic Inspiration", "1d10"}}},
    {20, 123, 13, 30, 6, 1, {2, 9, 1, -1, 4, 11}, 19, {4, 3, 3, 3, 3, 2, 2, 1, 1},
     {"Bardic Inspiration 5/short"}, {{"Bardic Inspiration", "1d12"}}},
  });
}

TEST(Classes2014, ClericHasTheFiguresOfTheRules) {
  expect_class(Edition::of_2014, "cleric", "life", {
    {1, 9, 13, 30, 3, 1, {2, 3, 1, -1, 6, 7}, 14, {2}, {}, {{"Preserve Life", "none"}}},
    {5, 33, 13, 30, 3, 1, {2, 3, 1, -1, 7, 8}, 15, {4, 3, 2},
     {"Channel Divinity 1/short"}, {{"Preserve Life", "25"}, {"Divine Strike", "none"}}},
    {11, 69, 13, 30, 3, 1, {2, 3, 1, -1, 8, 9}, 16, {4, 3, 3, 3, 2, 1},
     {"Channel Divinity 2/short", "Divine Intervention 1/long"},
     {{"Preserve Life", "55"}, {"Divine Strike", "1d8"}}},
    {20, 123, 13, 30, 3, 1, {2, 3, 1, -1, 10, 11}, 18, {4, 3, 3, 3, 3, 2, 2, 1, 1},
     {"Channel Divinity 3/short", "Divine Intervention 1/long"},
     {{"Preserve Life", "100"}, {"Divine Strike", "2d8"}}},
  });
}

TEST(Classes2014, DruidHasTheFiguresOfTheRules) {
  expect_class(Edition::of_2014, "druid", "land", {
    {1, 9, 13, 30, 3, 1, {2, 3, 1, 1, 6, 5}, 14, {2}, {}},
    {5, 33, 13, 30, 3, 1, {2, 3, 1, 2, 7, 5}, 15, {4, 3, 2},
     {"Wild Shape 2/short", "Natural Recovery 3/long"}},
    {11, 69, 13, 30, 3, 1, {2, 3, 1, 3, 8, 5}, 16, {4, 3, 3, 3, 2, 1},
     {"Wild Shape 2/short", "Natural Recovery 6/long"}},
    {20, 123, 13, 30, 3, 1, {2, 3, 1, 5, 10, 5}, 18, {4, 3, 3, 3, 3, 2, 2, 1, 1},
     {"Natural Recovery 10/long"}},
  });
}

TEST(Classes2014, FighterHasTheFiguresOfTheRules) {
  expect_class(Edition::of_2014, "fighter", "champion", {
    {1, 11, 13, 30, 3, 1, {4, 3, 3, -1, 4, 5}, {}, {},
     {"Second Wind 1/short"}, {{"Second Wind", "1d10+1"}, {"Improved Critical", "none"}}},
    {5, 39, 13, 30, 3, 2, {5, 3, 4, -1, 4, 5}, {}, {},
     {"Second Wind 1/short", "Action Surge 1/short"},
     {{"Second Wind", "1d10+5"}, {"Improved Critical", "19"}}},
    {11, 81, 13, 30, 5, 3, {6, 3, 5, -1, 4, 5}, {}, {},
     {"Second Wind 1/short", "Action Surge 1/short", "Indomitable 1/long"},
     {{"Second Wind", "1d10+11"}, {"Improved Critical", "19"}, {"Indomitable", "0"}}},
    {20, 144, 13, 30, 6, 4, {8, 3, 7, -1, 4, 5}, {}, {},
     {"Second Wind 1/short", "Action Surge 2/short", "Indomitable 3/long"},
     {{"Second Wind", "1d10+20"}, {"Superior Critical", "18"}, {"Indomitable", "0"}}},
  });
}

TEST(Classes2014, MonkHasTheFiguresOfTheRules) {
  expect_class(Edition::of_2014, "monk", "open-hand", {
    {1, 9, 17, 30, 3, 1, {4, 5, 1, -1, 4, 5}, {}, {}, {}, {{"Unarmed Strike", "1d4+3"}}},
    {5, 33, 17, 40, 3, 2, {5, 6, 1, -1, 4, 5}, {}, {},
     {"Ki 5/short"}, {{"Unarmed Strike", "1d6+3"}, {"Deflect Missiles", "1d10+8"}}},
    {11, 69, 17, 50, 3, 2, {6, 7, 1, -1, 4, 5}, {}, {},
     {"Ki 11/short", "Wholeness of Body 1/long", "Sanctuary 1/long"},
     {{"Unarmed Strike", "1d8+3"}, {"Deflect Missiles", "1d10+14"}}},
    {20, 123, 17, 60, 3, 2, {8, 9, 7, 5, 10, 11}, {}, {},
     {"Ki 20/short", "Wholeness of Body 1/long", "Sanctuary 1/long"},
     {{"Unarmed Strike", "1d10+3"}, {"Deflect Missiles", "1d10+23"}}},
  });
}

// A paladin or ranger shows its DC from level 1, a level before it has a spell.
TEST(Classes2014, PaladinHasTheFiguresOfTheRules) {
  expect_class(Edition::of_2014, "paladin", "devotion", {
    {1, 11, 13, 30, 3, 1, {2, 3, 1, -1, 6, 7}, 15, {},
     {"Lay on Hands 5/long", "Divine Sense 6/long"}, {{"Divine Smite", "none"}}},
    {5, 39, 13, 30, 3, 2, {2, 3, 1, -1, 7, 8}, 16, {4, 2},
     {"Lay on Hands 25/long", "Divine Sense 6/long", "Channel Divinity 1/short"},
     {{"Divine Smite", "2d8"}, {"Aura of Protection", "none"}}},
    {11, 81, 13, 30, 3, 2, {7, 8, 6, 4, 13, 14}, 17, {4, 3, 3},
     {"Lay on Hands 55/long", "Divine Sense 6/long", "Channel Divinity 1/short"},
     {{"Aura of Protection", "5"}, {"Improved Divine Smite", "1d8"}}},
    {20, 144, 13, 30, 3, 2, {7, 8, 6, 4, 15, 16}, 19, {4, 3, 3, 3, 2},
     {"Lay on Hands 100/long", "Divine Sense 6/long", "Channel Divinity 1/short",
      "Cleansing Touch 5/long", "Holy Nimbus 1/long"},
     {{"Aura of Protection", "5"}, {"Holy Nimbus", "10"}}},
  });
}

TEST(Classes2014, RangerHasTheFiguresOfTheRules) {
  expect_class(Edition::of_2014, "ranger", "hunter", {
    {1, 11, 13, 30, 3, 1, {4, 5, 1, -1, 4, 5}, 14, {}, {}},
    {5, 39, 13, 30, 3, 2, {5, 6, 1, -1, 4, 5}, 15, {4, 2}, {}},
    {11, 81, 13, 30, 3, 2, {6, 7, 1, -1, 4, 5}, 16, {4, 3, 3}, {}},
    {20, 144, 13, 30, 3, 2, {8, 9, 1, -1, 4, 5}, 18, {4, 3, 3, 3, 2}, {}},
  });
}

TEST(Classes2014, RogueHasTheFiguresOfTheRules) {
  expect_class(Edition::of_2014, "rogue", "thief", {
    {1, 9, 13, 30, 3, 1, {2, 5, 1, 1, 4, 5}, {}, {}, {}, {{"Sneak Attack", "1d6"}}},
    {5, 33, 13, 30, 3, 1, {2, 6, 1, 2, 4, 5}, {}, {}, {}, {{"Sneak Attack", "3d6"}}},
    {11, 69, 13, 30, 3, 1, {2, 7, 1, 3, 4, 5}, {}, {}, {}, {{"Sneak Attack", "6d6"}}},
    {20, 123, 13, 30, 3, 1, {2, 9, 1, 5, 10, 5}, {}, {},
     {"Stroke of Luck 1/short"}, {{"Sneak Attack", "10d6"}}},
  });
}

TEST(Classes2014, SorcererHasTheFiguresOfTheRules) {
  expect_class(Edition::of_2014, "sorcerer", "draconic", {
    {1, 8, 16, 30, 3, 1, {2, 3, 3, -1, 4, 7}, 15, {2}, {}},
    {5, 32, 16, 30, 3, 1, {2, 3, 4, -1, 4, 8}, 16, {4, 3, 2}, {"Sorcery Points 5/long"}},
    {11, 68, 16, 30, 3, 1, {2, 3, 5, -1, 4, 9}, 17, {4, 3, 3, 3, 2, 1},
     {"Sorcery Points 11/long"}, {{"Sorcerous Restoration", "none"}}},
    {20, 122, 16, 30, 3, 1, {2, 3, 7, -1, 4, 11}, 19, {4, 3, 3, 3, 3, 2, 2, 1, 1},
     {"Sorcery Points 20/long", "Sorcerous Restoration 1/short"}, {{"Sorcerous Restoration", "4"}}},
  });
}

TEST(Classes2014, WarlockHasTheFiguresOfTheRules) {
  expect_class(Edition::of_2014, "warlock", "fiend", {
    {1, 9, 13, 30, 3, 1, {2, 3, 1, -1, 6, 7}, 15, {1}, {}, {{"Dark One's Blessing", "6"}}},
    {5, 33, 13, 30, 3, 1, {2, 3, 1, -1, 7, 8}, 16, {0, 0, 2}, {}, {{"Dark One's Blessing", "10"}}},
    {11, 69, 13, 30, 3, 1, {2, 3, 1, -1, 8, 9}, 17, {0, 0, 0, 0, 3},
     {"Dark One's Own Luck 1/short", "Level 6 Arcanum 1/long"}, {{"Dark One's Blessing", "16"}}},
    {20, 123, 13, 30, 3, 1, {2, 3, 1, -1, 10, 11}, 19, {0, 0, 0, 0, 4},
     {"Dark One's Own Luck 1/short", "Hurl Through Hell 1/long", "Eldritch Master 1/long",
      "Level 6 Arcanum 1/long", "Level 7 Arcanum 1/long", "Level 8 Arcanum 1/long",
      "Level 9 Arcanum 1/long"},
     {{"Dark One's Blessing", "25"}}},
  });
}

TEST(Classes2014, WizardHasTheFiguresOfTheRules) {
  expect_class(Edition::of_2014, "wizard", "evocation", {
    {1, 7, 13, 30, 3, 1, {2, 3, 1, 1, 6, 5}, 9, {2}, {"Arcane Recovery 1/long"}},
    {5, 27, 13, 30, 3, 1, {2, 3, 1, 2, 7, 5}, 10, {4, 3, 2}, {"Arcane Recovery 3/long"}},
    {11, 57, 13, 30, 3, 1, {2, 3, 1, 3, 8, 5}, 11, {4, 3, 3, 3, 2, 1}, {"Arcane Recovery 6/long"}},
    {20, 102, 13, 30, 3, 1, {2, 3, 1, 5, 10, 5}, 13, {4, 3, 3, 3, 3, 2, 2, 1, 1},
     {"Arcane Recovery 10/long", "Signature Spells 2/short"}},
  });
}
// clang-format on

}  // namespace
}  // namespace rk::test
