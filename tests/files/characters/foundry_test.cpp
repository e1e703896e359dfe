#include "files/characters/foreign/formula.hpp"
#include "files/characters/imported.hpp"

namespace rk::test {
namespace {

// A hill dwarf monk 3 with DEX 16, CON 14 and WIS 14, from before activities.
CharacterFixture old_monk() { return CharacterFixture("foundry-3.json"); }

// An artificer 5 with DEX 14, CON 14, and INT 16 raised to 19.
CharacterFixture tinker() { return CharacterFixture("foundry-5.json"); }

TEST(FoundryCharacter, AnOlderActorIsReadByItsIdentifiers) {
  const ImportedCharacter monk(old_monk());
  EXPECT_EQ(monk.character.class_, "monk");
  EXPECT_EQ(monk.build().subspecies, "hill-dwarf");
  EXPECT_EQ(monk.sheet.ac, 15);  // the cloak isn't attuned
  EXPECT_EQ(monk.sheet.max_hp, 8 + 5 + 3 + 3 * (2 + 1));
  EXPECT_EQ(monk.sheet.speed, 35);
  EXPECT_EQ(monk.saves(), (std::vector{2, 5, 2, -1, 2, 0}));
  EXPECT_EQ(monk.sheet.passive_perception, 14);
  EXPECT_EQ(monk.sheet.skills.at("persuasion"), 0);
  EXPECT_EQ(monk.sheet.skills.at("stealth"), 8);
  EXPECT_EQ(monk.attack("Shortsword"), "+5 1d6+3");
  EXPECT_EQ(monk.notes.wear, (Wear{.damage = 5, .uses_spent = {{"Ki", 2}}}));
}

TEST(FoundryCharacter, AnAttunedItemIsATraitWithItsFigures) {
  const ImportedCharacter monk(old_monk().with("/items/6/system/attunement", "2"));
  EXPECT_EQ(monk.sheet.ac, 16);
  EXPECT_EQ(monk.saves(), (std::vector{3, 6, 3, 0, 3, 1}));
  const auto& traits = monk.build().traits;
  EXPECT_EQ(std::ranges::find(traits, "Cloak of Protection", &Trait::name)->figures.size(), 2U);
}

TEST(FoundryCharacter, APlainSaveIsAPowerThatSpendsTheRulesCounter) {
  const ImportedCharacter monk(old_monk());
  const auto* palm = monk.kit.find_power("Gale Palm");
  ASSERT_NE(palm, nullptr);
  EXPECT_EQ(palm->counter, "Ki");
  EXPECT_EQ(palm->cost_of(0), 2);
  EXPECT_EQ(palm->figures.dc, 12);
  const auto& step = palm->power.rules->forms.front().steps.front();
  EXPECT_EQ(step.damage.front().dice, "1d4+2");
  EXPECT_EQ(step.save, (SpellSave{Ability::STR, true}));
}

TEST(FoundryCharacter, ANewerActorHasItsEffectsAndEnchantments) {
  const ImportedCharacter hero(tinker());
  EXPECT_EQ(hero.character.edition, Edition::of_2024);
  EXPECT_EQ(hero.sheet.abilities.INT.score, 19);
  EXPECT_EQ(hero.sheet.ac, 14 + 1 + 2);
  EXPECT_EQ(hero.sheet.max_hp, 38);
  EXPECT_EQ(hero.sheet.initiative, 5);
  EXPECT_EQ(hero.sheet.speed, 25);
  EXPECT_EQ(hero.saves(), (std::vector{-1, 2, 5, 7, 1, 0}));
  EXPECT_EQ(hero.attack("Searing Wrench"), "+8 1d6+5");
  EXPECT_EQ(hero.build().arms.front().extra_damage, (Few<Harm>{{"1d6", DamageType::fire}}));
  EXPECT_EQ(hero.sheet.spell_slots, (std::vector{4, 2}));
  EXPECT_EQ(hero.sheet.spell_save_dc, 15);
  EXPECT_EQ(hero.character.spells, SpellNames{"Cure Wounds"});
  EXPECT_EQ(hero.uses("Misty Step"), 1);
  EXPECT_EQ(hero.uses("Quick Salve"), 4);
  EXPECT_NE(hero.kit.find_power("Quick Salve"), nullptr);
  EXPECT_EQ(hero.notes.wear, (Wear{.slots_spent = {1}, .uses_spent = {{"Quick Salve", 1}}}));
}

TEST(FoundryCharacter, EachWayToWorkOutAcIsFollowed) {
  const std::vector<std::pair<const char*, int>> cases{
      {R"({"calc":"flat","flat":11})", 11},
      {R"({"calc":"natural","flat":17})", 17},
      {R"({"calc":"mage"})", 15},
      {R"({"calc":"unarmoredBarb"})", 14},
      {R"({"calc":"custom","formula":"@attributes.ac.armor + @abilities.int.mod"})", 19}};
  for (const auto& [ac, wanted] : cases) {
    EXPECT_EQ(ImportedCharacter(tinker().with("/system/attributes/ac", ac)).sheet.ac, wanted) << ac;
  }
}

TEST(FoundryCharacter, WhatCannotBeWorkedOutIsListed) {
  auto file =
      tinker().with("/system/attributes/ac", R"({"calc":"custom","formula":"@flags.shell"})");
  file.with("/effects/-", R"({"name":"Blessed","duration":{"rounds":10},"changes":[
    {"key":"system.bonuses.abilities.save","mode":2,"value":"1d4"}]})");
  const ImportedCharacter hero(file);
  EXPECT_EQ(hero.sheet.ac, 17);
  EXPECT_TRUE(hero.says("doesn't settle", "AC"));
  EXPECT_TRUE(hero.says("when it ends", "Blessed"));
  EXPECT_TRUE(hero.says("apply by hand", "Blessed"));
}

TEST(FoundryCharacter, FormulasTakeArithmeticDiceAndNames) {
  const foreign::Variables names{{"prof", "3"}, {"scale.rogue.sneak-attack", "2d6"}, {"low", "-1"}};
  const std::vector<std::pair<const char*, const char*>> cases{
      {"1d8 + @prof[fire] - @low", "1d8+4"},
      {"(ceil(@prof / 2))d6", "2d6"},
      {"max(1, @low) * 5", "5"},
      {"@scale.rogue.sneak-attack + -1", "2d6-1"},
      {"@unknown", "none"},
      {"1 / 0", "none"},
      {"2 * 1d6", "none"},
      {"(1", "none"}};
  for (const auto& [formula, wanted] : cases) {
    const auto worked = foreign::work_out(formula, names);
    EXPECT_EQ(worked ? *worked->whole() : DiceText("none"), wanted) << formula;
  }
}

}  // namespace
}  // namespace rk::test
