#include <gtest/gtest.h>

#include "support/imports.hpp"

namespace rk::test {
namespace {

TEST(Open5e, AVersionOnePageIsReadyToFight) {
  const auto imported = import_of(fixture("open5e-v1.json"));
  expect_cinder_wyrm(imported);
  EXPECT_EQ(imported.formats, Lines{"Open5e v1"});
  EXPECT_EQ(imported.creatures.at(0).source, "Book of Embers");
}

TEST(Open5e, VersionTwoIsReadFromItsTextWhereItsStructuredAttackDiffers) {
  const auto imported = import_of(fixture("open5e-v2.json"));
  expect_cinder_wyrm(imported);
  EXPECT_EQ(imported.formats, Lines{"Open5e v2"});
}

TEST(Open5e, NumbersMayBeStringsKeysInAnyCaseAndListsNull) {
  auto file = edited(fixture("open5e-v1.json"), R"("hit_points": 114)", R"("HitPoints": "114")");
  expect_cinder_wyrm(import_of(file));
  EXPECT_EQ(creature_in(R"({"name": "Newt", "hit_points": 3, "actions": null})").features.size(),
            0U);
}

TEST(FiveEBits, AMonsterIsReadyToFight) {
  const auto imported = import_of(fixture("5e-bits.json"));
  expect_cinder_wyrm(imported);
  EXPECT_EQ(imported.formats, Lines{"5e-bits"});
}

TEST(FiveEBits, AFractionalChallengeIsANumber) {
  const auto file = edited(fixture("5e-bits.json"), R"(rating": 7)", R"(rating": 0.125)");
  EXPECT_EQ(creature_in(file).cr, "1/8");
}

TEST(FiveEBits, UsesInTheLairAreKept) {
  const auto file =
      edited(fixture("5e-bits.json"), R"("times": 2)", R"("times": 2, "times_in_lair": 3)");
  EXPECT_EQ(creature_in(file).legendary_resistance, (LegendaryUses{2, 3}));
}

TEST(FiveEBits, SpellsThatAreOnlyInFieldsAreListed) {
  const auto newt = creature_in(R"({"name": "Newt", "armor_class": [{"value": 9}], "actions": [
      {"name": "Spellcasting", "desc": "It casts:", "spellcasting": {"spells": [
        {"name": "Croak", "usage": {"type": "at will"}},
        {"name": "Mire", "usage": {"type": "per day", "times": 2}},
        {"name": "Flood", "usage": {"type": "per day", "times": 2}}]}}]})");
  EXPECT_EQ(newt.features.at(0).text, "It casts:\nAt will: Croak\n2/Day: Mire, Flood");
}

TEST(FiveEBits, ArmorWithoutItsNumberIsAProblem) {
  const auto file = edited(fixture("5e-bits.json"), R"("value": 17)", R"("value": null)");
  EXPECT_EQ(problems_of(import_of(file)), Lines{"Cinder Wyrm, ac: no armor class was given"});
}

TEST(FiveEBits, A2024MonsterSaysThatItsInitiativeIsOnlyItsDexterity) {
  const auto newt = creature_in(R"({"name": "Newt", "url": "/api/2024/newt", "dexterity": 14,
      "armor_class": [{"value": 9}]})");
  EXPECT_EQ(newt.initiative, 2);
  EXPECT_TRUE(newt.note.value_or("").starts_with("Initiative: the file has none"));
}

}  // namespace
}  // namespace rk::test
