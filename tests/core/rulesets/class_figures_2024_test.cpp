#include "support/class_figures.hpp"

// Each row is of `plain_hero`, and comes from the text of SRD 5.2.1:
// level, HP, AC, speed, initiative, attacks, saves, spell save DC, slots, counters and dice.
namespace rk::test {
namespace {

// clang-format off
TEST(Classes2024, BarbarianHasTheFiguresOfTheRules) {
  expect_class(Edition::of_2024, "barbarian", "berserker", {
    {1, 13, 14, 30, 3, 1, {4, 3, 3, -1, 4, 5}, {}, {}, {"Rage 2/long+1"}, {{"Rage", "2"}}},
    {5, 45, 14, 40, 3, 2, {5, 3, 4, -1, 4, 5}, {}, {},
     {"Rage 3/long+1"}, {{"Rage", "2"}, {"Brutal Strike", "none"}}},
    {11, 93, 14, 40, 3, 2, {6, 3, 5, -1, 4, 5}, {}, {},
     {"Rage 4/long+1"}, {{"Rage", "3"}, {"Brutal Strike", "1d10"}}},
    {20, 205, 16, 40, 3, 2, {10, 3, 9, -1, 4, 5}, {}, {},
     {"Rage 6/long+1", "Persistent Rage 1/long", "Intimidating Presence 1/long"},
     {{"Rage", "4"}, {"Brutal Strike", "2d10"}}},
  });
}

TEST(Classes2024, BardHasTheFiguresOfTheRules) {
  expect_class(Edition::of_2024, "bard", "lore", {
    {1, 9, 13, 30, 3, 1, {2, 5, 1, -1, 4, 7}, 15, {2},
     {"Bardic Inspiration 5/long"}, {{"Bardic Inspiration", "1d6"}}},
    {5, 33, 13, 30, 3, 1, {2, 6, 1, -1, 4, 8}, 16, {4, 3, 2},
     {"Bardic Inspiration 5/short"}, {{"Bardic Inspiration", "1d8"}}},
    {11, 69, 13, 30, 3, 1, {2, 7, 1, -1, 4, 9}, 17, {4, 3, 3, 3, 2, 1},
     {"Bardic Inspiration 5/short"}, {{"Bardic Inspiration", "1d10"}}},
    {20, 123, 13, 30, 3, 1, {2, 9, 1, -1, 4, 11}, 19, {4, 3, 3, 3, 3, 2, 2, 1, 1},
     {"Bardic Inspiration 5/short"}, {{"Bardic Inspiration", "1d12"}}},
  });
}

TEST(Classes2024, ClericHasTheFiguresOfTheRules) {
  expect_class(Edition::of_2024, "cleric", "life", {
    {1, 9, 13, 30, 3, 1, {2, 3, 1, -1, 6, 7}, 14, {2}, {}, {{"Preserve Life", "none"}}},
    {5, 33, 13, 30, 3, 1, {2, 3, 1, -1, 7, 8}, 15, {4, 3, 2},
     {"Channel Divinity 2/long+1"}, {{"Preserve Life", "25"}, {"Divine Spark", "1d8+4"}}},
    {11, 69, 13, 30, 3, 1, {2, 3, 1, -1, 8, 9}, 16, {4, 3, 3, 3, 2, 1},
     {"Channel Divinity 3/long+1", "Divine Intervention 1/long"},
     {{"Preserve Life", "55"}, {"Divine Spark", "2d8+4"}}},
    {20, 123, 13, 30, 3, 1, {2, 3, 1, -1, 10, 11}, 18, {4, 3, 3, 3, 3, 2, 2, 1, 1},
     {"Channel Divinity 4/long+1", "Divine Intervention 1/long"},
     {{"Preserve Life", "100"}, {"Divine Spark", "4d8+4"}}},
  });
}

TEST(Classes2024, DruidHasTheFiguresOfTheRules) {
  expect_class(Edition::of_2024, "druid", "land", {
    {1, 9, 13, 30, 3, 1, {2, 3, 1, 1, 6, 5}, 14, {2}, {}, {{"Wild Shape", "none"}}},
    {5, 33, 13, 30, 3, 1, {2, 3, 1, 2, 7, 5}, 15, {4, 3, 2},
     {"Wild Shape 2/long+1"}, {{"Wild Shape", "5"}, {"Land's Aid", "2d6"}}},
    {11, 69, 13, 30, 3, 1, {2, 3, 1, 3, 8, 5}, 16, {4, 3, 3, 3, 2, 1},
     {"Wild Shape 3/long+1", "Natural Recovery 6/long", "Free Circle Spell 1/long"},
     {{"Wild Shape", "11"}, {"Land's Aid", "3d6"}}},
    {20, 123, 13, 30, 3, 1, {2, 3, 1, 5, 10, 5}, 18, {4, 3, 3, 3, 3, 2, 2, 1, 1},
     {"Wild Shape 4/long+1", "Natural Recovery 10/long", "Free Circle Spell 1/long"},
     {{"Wild Shape", "20"}, {"Land's Aid", "4d6"}}},
  });
}

TEST(Classes2024, FighterHasTheFiguresOfTheRules) {
  expect_class(Edition::of_2024, "fighter", "champion", {
    {1, 11, 13, 30, 3, 1, {4, 3, 3, -1, 4, 5}, {}, {},
     {"Second Wind 2/long+1"}, {{"Second Wind", "1d10+1"}, {"Improved Critical", "none"}}},
    {5, 39, 13, 30, 3, 2, {5, 3, 4, -1, 4, 5}, {}, {},
     {"Second Wind 3/long+1", "Action Surge 1/short"},
     {{"Second Wind", "1d10+5"}, {"Improved Critical", "19"}}},
    {11, 81, 13, 30, 3, 3, {6, 3, 5, -1, 4, 5}, {}, {},
     {"Second Wind 4/long+1", "Action Surge 1/short", "Indomitable 1/long"},
     {{"Second Wind", "1d10+11"}, {"Improved Critical", "19"}, {"Indomitable", "11"}}},
    {20, 144, 13, 30, 3, 4, {8, 3, 7, -1, 4, 5}, {}, {},
     {"Second Wind 4/long+1", "Action Surge 2/short", "Indomitable 3/long"},
     {{"Second Wind", "1d10+20"}, {"Superior Critical", "18"}, {"Indomitable", "20"}}},
  });
}

TEST(Classes2024, MonkHasTheFiguresOfTheRules) {
  expect_class(Edition::of_2024, "monk", "open-hand", {
    {1, 9, 17, 30, 3, 1, {4, 5, 1, -1, 4, 5}, {}, {}, {}, {{"Unarmed Strike", "1d6+3"}}},
    {5, 33, 17, 40, 3, 2, {5, 6, 1, -1, 4, 5}, {}, {},
     {"Focus 5/short", "Uncanny Metabolism 1/long"},
     {{"Unarmed Strike", "1d8+3"}, {"Deflect Attacks", "1d10+8"}}},
    {11, 69, 17, 50, 3, 2, {6, 7, 1, -1, 4, 5}, {}, {},
     {"Focus 11/short", "Uncanny Metabolism 1/long", "Wholeness of Body 4/long"},
     {{"Unarmed Strike", "1d10+3"}, {"Deflect Attacks", "1d10+14"}}},
    {20, 123, 21, 60, 5, 2, {8, 11, 7, 5, 12, 11}, {}, {},
     {"Focus 20/short", "Uncanny Metabolism 1/long", "Wholeness of Body 6/long"},
     {{"Unarmed Strike", "1d12+5"}, {"Deflect Attacks", "1d10+25"}}},
  });
}

TEST(Classes2024, PaladinHasTheFiguresOfTheRules) {
  expect_class(Edition::of_2024, "paladin", "devotion", {
    {1, 11, 13, 30, 3, 1, {2, 3, 1, -1, 6, 7}, 15, {2}, {"Lay on Hands 5/long"}},
    {5, 39, 13, 30, 3, 2, {2, 3, 1, -1, 7, 8}, 16, {4, 2},
     {"Lay on Hands 25/long", "Divine Smite 1/long", "Find Steed 1/long",
      "Channel Divinity 2/long+1"},
     {{"Aura of Protection", "none"}}},
    {11, 81, 13, 30, 3, 2, {7, 8, 6, 4, 13, 14}, 17, {4, 3, 3},
     {"Lay on Hands 55/long", "Divine Smite 1/long", "Find Steed 1/long",
      "Channel Divinity 3/long+1"},
     {{"Aura of Protection", "5"}, {"Radiant Strikes", "1d8"}}},
    {20, 144, 13, 30, 3, 2, {7, 8, 6, 4, 15, 16}, 19, {4, 3, 3, 3, 2},
     {"Lay on Hands 100/long", "Divine Smite 1/long", "Find Steed 1/long",
      "Channel Divinity 3/long+1", "Holy Nimbus 1/long"},
     {{"Aura of Protection", "5"}, {"Holy Nimbus", "11"}}},
  });
}

TEST(Classes2024, RangerHasTheFiguresOfTheRules) {
  expect_class(Edition::of_2024, "ranger", "hunter", {
    {1, 11, 13, 30, 3, 1, {4, 5, 1, -1, 4, 5}, 14, {2}, {"Hunter's Mark 2/long"}},
    {5, 39, 13, 30, 3, 2, {5, 6, 1, -1, 4, 5}, 15, {4, 2},
     {"Hunter's Mark 3/long"}, {{"Tireless", "none"}}},
    {11, 81, 13, 40, 3, 2, {6, 7, 1, -1, 4, 5}, 16, {4, 3, 3},
     {"Hunter's Mark 4/long", "Tireless 4/long"}, {{"Tireless", "1d8+4"}}},
    {20, 144, 13, 40, 3, 2, {8, 9, 1, -1, 4, 5}, 18, {4, 3, 3, 3, 2},
     {"Hunter's Mark 6/long", "Tireless 4/long", "Nature's Veil 4/long"}, {{"Tireless", "1d8+4"}}},
  });
}

TEST(Classes2024, RogueHasTheFiguresOfTheRules) {
  expect_class(Edition::of_2024, "rogue", "thief", {
    {1, 9, 13, 30, 3, 1, {2, 5, 1, 1, 4, 5}, {}, {}, {}, {{"Sneak Attack", "1d6"}}},
    {5, 33, 13, 30, 3, 1, {2, 6, 1, 2, 4, 5}, {}, {}, {}, {{"Sneak Attack", "3d6"}}},
    {11, 69, 13, 30, 3, 1, {2, 7, 1, 3, 4, 5}, {}, {}, {}, {{"Sneak Attack", "6d6"}}},
    {20, 123, 13, 30, 3, 1, {2, 9, 1, 5, 10, 11}, {}, {},
     {"Stroke of Luck 1/short"}, {{"Sneak Attack", "10d6"}}},
  });
}

TEST(Classes2024, SorcererHasTheFiguresOfTheRules) {
  expect_class(Edition::of_2024, "sorcerer", "draconic", {
    {1, 7, 13, 30, 3, 1, {2, 3, 3, -1, 4, 7}, 15, {2},
     {"Innate Sorcery 2/long"}, {{"Sorcerous Restoration", "none"}}},
    {5, 32, 18, 30, 3, 1, {2, 3, 4, -1, 4, 8}, 16, {4, 3, 2},
     {"Innate Sorcery 2/long", "Sorcery Points 5/long", "Sorcerous Restoration 1/long"},
     {{"Sorcerous Restoration", "2"}}},
    {11, 68, 18, 30, 3, 1, {2, 3, 5, -1, 4, 9}, 17, {4, 3, 3, 3, 2, 1},
     {"Innate Sorcery 2/long", "Sorcery Points 11/long", "Sorcerous Restoration 1/long"},
     {{"Sorcerous Restoration", "5"}}},
    {20, 122, 18, 30, 3, 1, {2, 3, 7, -1, 4, 11}, 19, {4, 3, 3, 3, 3, 2, 2, 1, 1},
     {"Innate Sorcery 2/long", "Sorcery Points 20/long", "Sorcerous Restoration 1/long",
      "Dragon Wings 1/long", "Summon Dragon 1/long"},
     {{"Sorcerous Restoration", "10"}}},
  });
}

TEST(Classes2024, WarlockHasTheFiguresOfTheRules) {
  expect_class(Edition::of_2024, "warlock", "fiend", {
    {1, 9, 13, 30, 3, 1, {2, 3, 1, -1, 6, 7}, 15, {1}, {}, {{"Dark One's Blessing", "none"}}},
    {5, 33, 13, 30, 3, 1, {2, 3, 1, -1, 7, 8}, 16, {0, 0, 2},
     {"Magical Cunning 1/long"}, {{"Dark One's Blessing", "10"}}},
    {11, 69, 13, 30, 3, 1, {2, 3, 1, -1, 8, 9}, 17, {0, 0, 0, 0, 3},
     {"Magical Cunning 1/long", "Contact Other Plane 1/long", "Dark One's Own Luck 5/long",
      "Level 6 Arcanum 1/long"},
     {{"Dark One's Blessing", "16"}}},
    {20, 123, 13, 30, 3, 1, {2, 3, 1, -1, 10, 11}, 19, {0, 0, 0, 0, 4},
     {"Magical Cunning 1/long", "Contact Other Plane 1/long", "Dark One's Own Luck 5/long",
      "Hurl Through Hell 1/long", "Level 6 Arcanum 1/long", "Level 7 Arcanum 1/long",
      "Level 8 Arcanum 1/long", "Level 9 Arcanum 1/long"},
     {{"Dark One's Blessing", "25"}}},
  });
}

TEST(Classes2024, WizardHasTheFiguresOfTheRules) {
  expect_class(Edition::of_2024, "wizard", "evocation", {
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
