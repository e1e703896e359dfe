#include <gtest/gtest.h>

#include "support/imports.hpp"

namespace rk::test {
namespace {

TEST(ImprovedInitiative, ACreatureIsReadyToFight) {
  expect_cinder_wyrm(import_of(fixture("improved-initiative.json")));
}

TEST(ImprovedInitiative, ItsInitiativeModifierIsAddedToDexterity) {
  const auto file = fixture("improved-initiative.json");
  EXPECT_EQ(creature_in(file).initiative, 2);
  EXPECT_EQ(creature_in(edited(file, R"(Modifier": 0)", R"(Modifier": 3)")).initiative, 5);
}

TEST(ImprovedInitiative, OldAndNewKeysMayShareAFile) {
  const auto imported = import_of(fixture("improved-initiative-campaign.json"));
  EXPECT_EQ(problems_of(imported), Lines{});
  EXPECT_EQ(party_of(imported), (Lines{"Osk 24 AC 16", "Wren 19/24 AC 16"}));
  ASSERT_EQ(imported.creatures.size(), 1U);
  EXPECT_EQ(imported.creatures[0].hp, 7);
  EXPECT_EQ(imported.creatures[0].hit_dice, std::nullopt);
}

TEST(ImprovedInitiative, ASavedEncounterBecomesGroupsOfTheImportedCreatures) {
  const auto imported = import_of(fixture("improved-initiative-campaign.json"));
  const auto imp = imported.creatures.at(0).id;
  const ImportedEncounter flue{
      "The Flue",
      {{.creature_id = imp, .count = 2},
       {.creature_id = imp, .name = "Boss", .count = 1, .max_hp = 11, .hidden = true}}};
  EXPECT_EQ(imported.encounters, std::vector{flue});
}

TEST(ImprovedInitiative, WhatIsLeftOutIsSaid) {
  auto file = edited(fixture("improved-initiative-campaign.json"), R"("CurrentHP": 7)",
                     R"("CurrentHP": 2)");
  file = edited(file, "{", R"({"Spells.a": {}, "Creatures.bad": 4,)");
  EXPECT_EQ(problems_of(import_of(file)),
            (Lines{"skipped Creatures.bad: the entry must be a JSON object",
                   "The Flue, Combatants: a prepared encounter starts fresh, so wounds and "
                   "initiative are left out",
                   "file, Spells: spells aren't imported; the file has 1"}));
}

TEST(ImprovedInitiative, CurrentHitPointsThatAreNoNumberAreAProblem) {
  const auto file = edited(fixture("improved-initiative-campaign.json"), R"("CurrentHP": 19)",
                           R"("CurrentHP": "most")");
  EXPECT_EQ(problems_of(import_of(file)),
            Lines{R"(Wren, currentHp: "most" is no whole number, and is left out)"});
}

}  // namespace
}  // namespace rk::test
