#include "files/characters/imported.hpp"

namespace rk::test {
namespace {

TEST(AvraeCharacter, ItsFiguresAreKeptAsTheyAre) {
  const ImportedCharacter hero(CharacterFixture("avrae.json"));
  EXPECT_EQ(hero.character.class_, "rogue");  // whose saves it has
  EXPECT_EQ(hero.sheet.ac, 17);
  EXPECT_EQ(hero.sheet.max_hp, 33);
  EXPECT_EQ(hero.sheet.initiative, 9);
  EXPECT_EQ(hero.saves(), (std::vector{-1, 7, 1, 5, 3, 0}));
  EXPECT_EQ(hero.sheet.skills.at("sleight-of-hand"), 10);
  EXPECT_EQ(hero.attack("Rapier of Sparks"), "+8 1d8+5");
  EXPECT_EQ(hero.build().arms.front().extra_damage, (Few<Harm>{{"1d4", DamageType::lightning}}));
  EXPECT_EQ(hero.sheet.spell_slots, std::vector{3});
  EXPECT_EQ(hero.sheet.spell_save_dc, 13);
  EXPECT_EQ(hero.figures().defenses.resistances, std::vector{DamageType::cold});
  EXPECT_EQ(hero.notes.wear, (Wear{3, {}, {2}, {{"Luck Points", 2}}}));
  EXPECT_TRUE(hero.says("Not understood", "Trick Shot"));
  EXPECT_TRUE(hero.says("Not understood", "resistance to slashing"));
}

TEST(AvraeCharacter, PactSlotsAreTakenOutOfItsSlots) {
  CharacterFixture file("avrae.json");
  file.with("/levels/classes", R"({"Bard":3,"Warlock":2})");
  const ImportedCharacter hero(file.with("/spellbook/max_slots", R"({"1":6,"2":2})"));
  EXPECT_EQ(hero.sheet.spell_slots, (std::vector{4, 2}));
  EXPECT_EQ(hero.sheet.pact_slots, (PactSlots{1, 2}));
}

}  // namespace
}  // namespace rk::test
