#include <gtest/gtest.h>

#include "support/sample_characters.hpp"

namespace rk::test {
namespace {

std::string why_invalid(const Character& character) {
  return problem_in(validate(bundled_rules(), character));
}

TEST(Characters, NamesTakeTheirStandardFormAndCountOnce) {
  auto typed = fifth("Half Orc", "ROGUE");
  typed.skills = {"Sleight of Hand", "sleight_of_hand"};
  typed.weapons = {"Crossbow, light", "short sword"};
  auto standard = fifth("half-orc", "rogue");
  standard.skills = {"sleight-of-hand"};
  standard.weapons = {"light-crossbow", "shortsword"};
  EXPECT_EQ(*validate(bundled_rules(), typed), standard);
}

TEST(Characters, AnUnknownNameGetsTheFieldAndTheAllowedValues) {
  EXPECT_EQ(why_invalid(basic("human", "bard")),
            "class can't be \"bard\". It must be one of: cleric, fighter, magic-user, thief");
  EXPECT_EQ(why_invalid(basic("gnome", "thief")),
            "race can't be \"gnome\". It must be one of: dwarf, elf, halfling, human");
  auto armed = fifth("elf", "bard");
  armed.weapons = {"club", "lute"};
  EXPECT_TRUE(why_invalid(armed).starts_with("weapons[1] can't be \"lute\". It must be one of: b"));
}

TEST(Characters, AHalfElfChoosesTwoDifferentAbilitiesOtherThanCharisma) {
  using enum Ability;
  auto bard = fifth("half-elf", "bard");
  for (const auto& chosen :
       std::vector<List<Ability, 6>>{{}, {DEX}, {DEX, DEX}, {DEX, CHA}, {STR, DEX, CON}}) {
    bard.species_choices = chosen;
    EXPECT_EQ(why_invalid(bard),
              "speciesChoices must name 2 different abilities for Half-Elf, "
              "out of: STR, DEX, CON, INT, WIS");
  }
  bard.species_choices = {WIS, STR};
  EXPECT_EQ(why_invalid(bard), "none");
  bard.species = "elf";
  EXPECT_EQ(why_invalid(bard), "speciesChoices must be empty: Elf has nothing to choose");
}

TEST(Characters, BasicFantasyLimitsRacesAndClassesUnlessAlreadyPlayed) {
  const auto dwarf = basic("dwarf", "magic-user");
  EXPECT_EQ(why_invalid(dwarf),
            "class must be one of these for the Dwarf race: cleric, fighter, thief");
  EXPECT_TRUE(validate_as_played(bundled_rules(), dwarf));

  auto elf = basic("elf", "cleric");
  elf.abilities.WIS = 8;
  EXPECT_EQ(why_invalid(elf), "abilities.WIS must be at least 9 for any Cleric");
  elf.abilities.CON = 18;
  EXPECT_EQ(why_invalid(elf), "abilities.CON must be at most 17 for any Elf");
  elf.abilities.STR = 19;
  EXPECT_EQ(why_invalid(elf), "abilities.STR must be a whole number from 3 to 18");
}

TEST(Characters, OneThatOutlivesItsEntriesStillHasASheet) {
  for (auto stored : {fifth("merfolk", "pirate", 3), basic("merfolk", "pirate", 3)}) {
    stored.weapons = {"harpoon", "club"};
    const auto sheet = sheet_of(bundled_rules(), stored);
    EXPECT_EQ(sheet.species_name, "merfolk");
    EXPECT_EQ(sheet.attacks.size(), 1);
    const Rulebook empty{
        .fifth_edition = {.editions = {{Edition::of_2014, {}}, {Edition::of_2024, {}}}}};
    EXPECT_EQ(sheet_of(empty, stored).class_name, "pirate");
  }
}

TEST(Characters, TheSeedDataIsWholeAndRefersOnlyToItself) {
  const auto& tables = bundled_rules().fifth_edition;
  EXPECT_EQ(tables.of(Edition::of_2014).species.size(), 10);
  EXPECT_EQ(tables.of(Edition::of_2014).classes.size(), 12);
  EXPECT_EQ(tables.of(Edition::of_2014).weapons.size(), 37);
  EXPECT_EQ(tables.levels.size(), 20);
  for (const auto& calling : tables.of(Edition::of_2014).classes) {
    auto trained = fifth("human", calling.id);
    trained.skills.assign(calling.skills.begin(), calling.skills.end());
    trained.weapons.assign(calling.weapons.begin(), calling.weapons.end());
    ASSERT_EQ(why_invalid(trained), "none");
    EXPECT_EQ(*validate(bundled_rules(), trained), trained) << calling.id;
  }
  for (const auto& calling : bundled_rules().basic_fantasy.classes) {
    EXPECT_EQ(bundled_rules().basic_fantasy.levels.at(calling.id).size(), 20);
  }
}

}  // namespace
}  // namespace rk::test
