#include "files/spells/spell_files.hpp"

#include <gtest/gtest.h>

#include "protocol/stored/seed_data.hpp"

namespace rk {
namespace {

ImportedSpells import_spell_text(const std::string& text) {
  return read_spell_files(bundled_rules(), {{"spells.json", text}});
}

Spell only_spell(const std::string& entry) {
  const auto imported = import_spell_text(R"({"spell": [)" + entry + "]}");
  EXPECT_TRUE(imported.problems.empty()) << imported.problems.front().cause;
  return imported.spells.at(0).spell;
}

constexpr const char* sleet_lash = R"({"name": "Sleet Lash", "source": "Home", "level": 2,
  "school": "V", "time": [{"number": 1, "unit": "bonus"}], "meta": {"ritual": true},
  "range": {"type": "cone", "distance": {"type": "feet", "amount": 15}},
  "components": {"v": true, "m": "an icicle"}, "duration": [{"type": "instant"}],
  "classes": {"fromClassList": [{"name": "Druid", "source": "PHB"}]},
  "entries": ["Those in it save or take {@damage 3d8} cold damage, or half as much damage."],
  "entriesHigherLevel": [{"type": "entries", "name": "Higher",
    "entries": ["Add {@scaledamage 3d8|2-9|1d8} a level."]}],
  "damageInflict": ["cold"], "savingThrow": ["constitution"], "areaTags": ["N"]})";

TEST(SpellFiles, OneSaveForPlainDamageIsResolvedAndItsTextIsKeptWhole) {
  const auto spell = only_spell(sleet_lash);
  EXPECT_EQ(spell.kind, FeatureKind::bonus_action);
  EXPECT_EQ(spell.school, "Evocation");
  EXPECT_EQ(spell.area, "15 ft cone");
  EXPECT_EQ(spell.components, "VM");
  EXPECT_EQ(spell.ritual, true);
  EXPECT_EQ(spell.classes.at(0), "druid");
  EXPECT_FALSE(spell.edition);
  EXPECT_EQ(spell.is_manual, true);
  EXPECT_TRUE(spell.text->starts_with("Those in it save or take 3d8 cold damage"));
  EXPECT_TRUE(spell.text->ends_with("Add 1d8 a level."));
  const auto& step = spell.forms.at(0).steps.at(0);
  EXPECT_TRUE(step.save == (SpellSave{Ability::CON, true}));
  EXPECT_TRUE(step.damage.at(0) == (Scaled{"3d8", DamageType::cold, "1d8"}));
}

TEST(SpellFiles, ACantripGrowsWithItsCaster) {
  const auto spell = only_spell(R"({"name": "Spark", "level": 0, "spellAttack": ["R"],
    "entries": ["It deals {@damage 1d8} fire damage.", "At 5th level it is {@damage 2d8}."],
    "scalingLevelDice": {"scaling": {"11": "3d8", "1": "1d8", "5": "2d8"}},
    "damageInflict": ["fire"], "areaTags": ["ST"]})");
  const auto& step = spell.forms.at(0).steps.at(0);
  EXPECT_EQ(step.attack, AttackKind::ranged);
  EXPECT_TRUE(step.damage.at(0).by_level == (Few<Threshold>{{5, "2d8"}, {11, "3d8"}}));
}

TEST(SpellFiles, WhatIsNotPlainIsLeftToTheDmAndNeverGuessed) {
  for (const std::string words : {"{@damage 1d6} now, and {@damage 2d6} later",
                                  "{@damage 1d6} plus your spellcasting ability modifier",
                                  "Roll {@dice 1d4}, and on a 1 it takes {@damage 1d6}"}) {
    const auto spell = only_spell(R"({"name": "Odd", "level": 1, "damageInflict": ["fire"],
      "savingThrow": ["dexterity"], "entries": [")" +
                                  words + R"("]})");
    EXPECT_TRUE(spell.forms.at(0).steps.empty()) << words;
  }
}

TEST(SpellFiles, ALastingSpellHoldsItsConcentrationAndItsRounds) {
  const auto spell = only_spell(R"({"name": "Hum", "level": 1, "duration": [{"type": "timed",
    "duration": {"type": "minute", "amount": 10}, "concentration": true}]})");
  EXPECT_TRUE(spell.durations.at(0) == (SpellDuration{{}, 100, true}));
}

TEST(SpellFiles, AKnownNameTakesTheRulesOfItsOwnEdition) {
  const auto imported = import_spell_text(R"({"spell": [
    {"name": "cure wounds", "source": "PHB", "level": 1, "entries": ["Old words."]},
    {"name": "Cure Wounds", "source": "XPHB", "level": 1, "entries": ["New words."]},
    {"name": "Someone's Acid Arrow", "source": "PHB", "srd": "Acid Arrow", "level": 2},
    {"name": "Fireball", "source": "Home", "level": 1}]})");
  ASSERT_EQ(imported.spells.size(), 4U);
  const auto healing = [&](std::size_t index) {
    return imported.spells[index].spell.forms.at(0).steps.at(0).boon->amount.dice;
  };
  EXPECT_EQ(healing(0), "1d8");
  EXPECT_EQ(healing(1), "2d8");
  EXPECT_EQ(imported.spells[1].spell.text, "New words.");
  EXPECT_TRUE(imported.spells[2].is_automated);
  EXPECT_FALSE(imported.spells[3].is_automated);
}

TEST(SpellFiles, AFileAsPeopleSaveItReadsAsACleanOne) {
  const std::string entry = sleet_lash;
  for (const auto& text : {"\xef\xbb\xbf{\"Spell\": [" + entry + ",]}", "[" + entry + "]", entry,
                           "```json\r\n// mine\r\n{\"spell\": [" + entry + "]}\r\n```"}) {
    const auto imported = import_spell_text(text);
    ASSERT_EQ(imported.spells.size(), 1U) << text;
    EXPECT_TRUE(imported.spells[0].spell == only_spell(entry));
  }
}

TEST(SpellFiles, ABadEntryIsNamedWithItsFieldAndTheRestIsRead) {
  const auto imported = import_spell_text(R"({"spell": [{"name": "High", "level": 12},
    {"name": "Fine", "level": 1, "source": "A"}, {"name": "Fine", "level": 2, "source": "B"},
    {"name": "Long", "level": 1, "duration": [{"type": "timed", "duration": {"type": "age"}}]},
    {"name": "Wordy", "level": 1, "entries": [")" +
                                          std::string(20'000, 'a') + R"("]}]})");
  ASSERT_EQ(imported.spells.size(), 1U);
  std::vector<std::string> faults;
  faults.reserve(imported.problems.size());
  for (const auto& each : imported.problems) faults.push_back(*each.creature + " " + *each.field);
  EXPECT_EQ(faults,
            (std::vector<std::string>{"High level", "Fine name", "Long duration", "Wordy text"}));
}

TEST(SpellFiles, AFileWithNoSpellsSaysWhereTheyBelong) {
  const auto imported = import_spell_text(R"({"monster": []})");
  EXPECT_EQ(imported.problems.at(0).cause,
            R"(the file holds no spells. They belong in a list under "spell")");
}

}  // namespace
}  // namespace rk
