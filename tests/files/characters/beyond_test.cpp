#include "core/dice/seeded_dice.hpp"
#include "files/characters/imported.hpp"

namespace rk::test {
namespace {

// A variant human, Eldritch Knight 5 and Rogue 1, with STR 16, DEX 14, CON 14 and INT 14.
CharacterFixture knight() { return CharacterFixture("beyond.json"); }

ImportedCharacter knight_with(const std::string& pointer, std::string_view json) {
  return ImportedCharacter(knight().with("/data" + pointer, json));
}

TEST(BeyondCharacter, ItsTotalsFollowFromItsModifiers) {
  const ImportedCharacter hero(knight());
  EXPECT_EQ(hero.notes.format, "D&D Beyond");
  EXPECT_EQ(hero.character.class_, "fighter");
  EXPECT_EQ(hero.character.xp, 15000);
  EXPECT_EQ(hero.sheet.level, 6);
  EXPECT_EQ(hero.sheet.ac, 14 + 1 + 2 + 1);
  EXPECT_EQ(hero.sheet.max_hp, 39 + 6 * (2 + 2));
  EXPECT_EQ(hero.saves(), (std::vector{7, 3, 6, 3, 1, 0}));  // a later class gives no saves
  EXPECT_EQ(hero.sheet.skills.at("athletics"), 9);
  EXPECT_EQ(hero.sheet.passive_perception, 13);
  EXPECT_EQ(hero.attack("Tidecutter"), "+7 1d8+4");
  EXPECT_EQ(hero.attack("Light crossbow"), "+5 1d8+2");
  EXPECT_EQ(hero.sheet.spell_slots, std::vector{3});
  EXPECT_EQ(hero.sheet.spell_save_dc, 13);
  EXPECT_EQ(hero.figures().defenses.resistances, std::vector{DamageType::fire});
}

TEST(BeyondCharacter, WhatTheRulesKnowNeedsNoAdjustment) {
  const ImportedCharacter hero(knight());
  EXPECT_EQ(hero.build().armor, "breastplate");
  EXPECT_EQ(hero.build().picks.front(), (Pick{"fighting-style", "Defense"}));
  // The file's 39 hit points are as the fixed values give them.
  EXPECT_TRUE(hero.build().adjustments.empty());
  for (const auto& trait : hero.build().traits) EXPECT_EQ(trait.is_imported, true);
  EXPECT_EQ(hero.uses("Second Wind"), 1);
  EXPECT_EQ(hero.uses("Ring of Embers"), 3);
  EXPECT_EQ(hero.uses("Indomitable"), 0);
}

TEST(BeyondCharacter, SpellsAndWearCarryOver) {
  const ImportedCharacter hero(knight());
  EXPECT_EQ(hero.character.spells, (SpellNames{"Shield", "Hideous Laughter"}));
  EXPECT_EQ(hero.build().other_spells, SpellNames{"Salt Lash"});
  EXPECT_EQ(hero.uses("Burning Hands"), 1);
  const Wear wear{7, 3, {2}, {{"Second Wind", 1}, {"Ring of Embers", 1}, {"Burning Hands", 1}}};
  EXPECT_EQ(hero.notes.wear, wear);
  EXPECT_TRUE(hero.says("Not bundled", "Salt Lash"));
  for (const auto* name : {"Eldritch Knight", "Weapon Bond", "Ferryman"}) {
    EXPECT_TRUE(hero.says("Kept by name", name)) << name;
  }
}

TEST(BeyondCharacter, EveryWrapperGivesTheSameCharacter) {
  const auto wanted = ImportedCharacter(knight()).character;
  auto other = knight();
  other.file = Json(other.file["data"]);
  EXPECT_EQ(ImportedCharacter(other).character, wanted);
  other.file = Json::object({{"character", other.file}});
  EXPECT_EQ(ImportedCharacter(other).character, wanted);
}

TEST(BeyondCharacter, AnItemCountsOnlyWhileEquippedAndAttuned) {
  for (const std::string field : {"equipped", "isAttuned"}) {
    const auto hero = knight_with("/inventory/3/" + field, "false");
    EXPECT_EQ(hero.saves(), (std::vector{6, 2, 5, 2, 0, -1}));
    EXPECT_EQ(hero.uses("Burning Hands"), 0);
    EXPECT_TRUE(hero.figures().defenses.resistances.empty());
  }
}

TEST(BeyondCharacter, ScoresStopAtTwentyUnlessSetOrOverridden) {
  const auto strength = [](const ImportedCharacter& hero) {
    return hero.sheet.abilities.STR.score;
  };
  EXPECT_EQ(strength(knight_with("/stats/0/value", "20")), 20);
  EXPECT_EQ(strength(knight_with("/bonusStats/-", R"({"id":1,"value":6})")), 22);
  auto belted =
      knight().with("/data/modifiers/item/-",
                    R"({"type":"set","subType":"strength-score","value":21,"componentId":4})");
  EXPECT_EQ(ImportedCharacter(belted).attack("Tidecutter"), "+9 1d8+6");
  EXPECT_EQ(ImportedCharacter(belted).character.abilities.STR, 16);
  EXPECT_EQ(
      strength(ImportedCharacter(belted.with("/data/overrideStats/-", R"({"id":1,"value":9})"))),
      9);
}

TEST(BeyondCharacter, HandEditsBecomeAdjustmentsThatSurviveALevel) {
  auto file = knight().with("/data/overrideHitPoints", "70").with("/data/characterValues", R"([
    {"typeId":1,"value":21}, {"typeId":5,"value":19}, {"typeId":26,"value":4,"valueId":"5"},
    {"typeId":38,"value":9,"valueId":5}, {"typeId":12,"value":2,"valueId":"903"}])");
  const ImportedCharacter hero(file);
  EXPECT_EQ(hero.sheet.ac, 21);
  EXPECT_EQ(hero.sheet.max_hp, 70);
  EXPECT_EQ(hero.sheet.passive_perception, 19);
  EXPECT_EQ(hero.sheet.skills.at("stealth"), 8);
  EXPECT_EQ(hero.sheet.abilities.WIS.save, 9);
  EXPECT_EQ(hero.attack("Light crossbow"), "+7 1d8+2");

  SeededDice dice(1);
  const auto next = level_up(bundled_rules(), hero.character, Advancement::milestone, dice);
  EXPECT_EQ(next->summary.new_hp_total, 70 + 6 + 2 + 2);
}

TEST(BeyondCharacter, WhatAllSavesShareIsOneAdjustment) {
  auto file = knight();
  for (int id = 1; id <= 6; ++id) {
    file.with("/data/characterValues/-",
              fmt::format(R"({{"typeId":39,"value":2,"valueId":{}}})", id));
  }
  const Adjustment all{
      .figure = Figure::save, .by = 2, .reason = "D&D Beyond", .is_imported = true};
  EXPECT_EQ(ImportedCharacter(file).build().adjustments, std::vector{all});
}

TEST(BeyondCharacter, ABonusWithAConditionIsListedAndNotCounted) {
  const auto hero = knight_with("/modifiers/item/2/restriction", R"("against spells")");
  EXPECT_EQ(hero.sheet.abilities.WIS.save, 0);
  EXPECT_TRUE(hero.says("only sometimes", "Ring of Embers"));
}

TEST(BeyondCharacter, AnOptionalFeatureCountsOnlyIfItWasTaken) {
  auto file = knight().with("/data/modifiers/class/-", R"({"type":"bonus","subType":"speed",
    "value":5,"componentId":777,"componentTypeId":12168134})");
  EXPECT_EQ(ImportedCharacter(file).sheet.speed, 30);
  file.with("/data/optionalClassFeatures", R"([{"classFeatureId":777}])");
  EXPECT_EQ(ImportedCharacter(file).sheet.speed, 35);
}

TEST(BeyondCharacter, AMonkFightsWithDexterityAndNoArmor) {
  auto file = knight().with("/data/stats/1/value", "18").with("/data/stats/4/value", "14");
  file.with("/data/classes", R"([{"level":5,"isStartingClass":true,
    "definition":{"name":"Monk","hitDice":8},"classFeatures":[
      {"definition":{"id":10,"name":"Core Monk Traits"}},{"definition":{"id":11,"name":"Martial Arts"}},
      {"definition":{"id":12,"name":"Unarmored Defense"}},{"definition":{"id":13,"name":"Unarmored Movement"}}]}])");
  file.with("/data/modifiers/class",
            R"([{"type":"proficiency","subType":"simple-weapons","componentId":10},
    {"type":"set","subType":"unarmored-armor-class","statId":5,"componentId":12},
    {"type":"bonus","subType":"unarmored-movement","value":10,"componentId":13}])");
  file.with("/data/inventory",
            R"([{"id":1,"equipped":true,"definition":{"name":"Mace","type":"Mace",
    "filterType":"Weapon","attackType":1,"categoryId":1,"damage":{"diceCount":1,"diceValue":6}}}])");
  file.with("/data/options", "null").with("/data/actions/class", R"([{"name":"Focus Points",
    "componentId":11,"limitedUse":{"maxUses":5,"numberUsed":2,"resetType":1}}])");
  const ImportedCharacter monk(file);
  EXPECT_EQ(monk.character.edition, Edition::of_2024);
  EXPECT_EQ(monk.sheet.ac, 16);
  EXPECT_EQ(monk.sheet.speed, 40);
  EXPECT_EQ(monk.attack("Mace"), "+7 1d8+4");
  EXPECT_EQ(monk.uses("Focus Points"), 0);
  EXPECT_EQ(monk.notes.wear.uses_spent.front(), (SpentUses{"Focus", 2}));
}

TEST(BeyondCharacter, AnArtificerCastsFromLevelOneAndLeavesUnpreparedSpells) {
  const auto hero = knight_with("/classes", R"([{"id":70,"level":1,"isStartingClass":true,
    "definition":{"name":"Artificer","hitDice":8,"canCastSpells":true,"spellCastingAbilityId":4,
      "spellPrepareType":1,"spellRules":{"multiClassSpellSlotDivisor":2,"multiClassSpellSlotRounding":2}}}])");
  EXPECT_EQ(hero.sheet.class_name, "Artificer");
  EXPECT_EQ(hero.sheet.spell_slots, std::vector{2});
  EXPECT_EQ(hero.sheet.spell_save_dc, 12);
  EXPECT_FALSE(hero.character.spells);
  EXPECT_TRUE(hero.says("lack this class", "Artificer"));
}

TEST(BeyondCharacter, AnotherClassesPactSlotsFollowItsOwnTable) {
  const ImportedCharacter hero =
      knight_with("/classes/1/classFeatures/4/definition/name", R"("Pact Magic")");
  EXPECT_EQ(hero.sheet.spell_slots, std::vector{3});
  EXPECT_TRUE(hero.sheet.slots_return_on_short_rest);
}

TEST(BeyondCharacter, AWizardKeepsItsSpellbook) {
  auto file = knight().with("/data/classes/1/definition", R"({"name":"Wizard","hitDice":6,
    "canCastSpells":true,"spellCastingAbilityId":4,"spellPrepareType":2})");
  const ImportedCharacter wizard(file.with("/data/classSpells/0/spells/0/prepared", "true"));
  EXPECT_EQ(wizard.character.spells, SpellNames{"Shield"});
  EXPECT_EQ(wizard.character.unprepared_spells, SpellNames{"Hideous Laughter"});
}

TEST(BeyondCharacter, ASpeciesOfOneEditionDoesNotGetTheOthersTraits) {
  const auto hero = knight_with("/race/fullName", R"("Goliath")");
  EXPECT_EQ(hero.sheet.species_name, "Goliath (2014)");
  EXPECT_EQ(hero.uses("Large Form"), 0);
}

TEST(BeyondCharacter, AnUnfinishedOneSaysWhatItLacks) {
  const auto refusal_with = [](const std::string& pointer, std::string_view json) {
    return character_refusal(knight().with(pointer, json).file.dump());
  };
  EXPECT_EQ(refusal_with("/data/classes", "[]"),
            "this character has no class yet. Give it one, and export it again");
  EXPECT_EQ(refusal_with("/data/stats/2/value", "null"),
            "this character has no constitution score yet. Finish it, and export it again");
  EXPECT_EQ(refusal_with("/data/baseHitPoints", R"("n/a")"), "baseHitPoints must be a number");
  EXPECT_EQ(refusal_with("/data/classes/0/level", "16"),
            "this character's levels add up to 21, and the most is 20");
}

}  // namespace
}  // namespace rk::test
