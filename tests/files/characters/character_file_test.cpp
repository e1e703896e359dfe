#include "files/characters/character_file.hpp"

#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "protocol/codec/json.hpp"
#include "support/play.hpp"
#include "support/sample_characters.hpp"

namespace rk::test {
namespace {

constexpr const char* thief_file = R"({
  "name": "Zoë", "race": "halfling", "class": "thief", "level": 1, "xp": 1300, "purse": 12.5,
  "abilities": {"STR": 9, "DEX": 16, "CON": 12, "INT": 10, "WIS": 8, "CHA": 11},
  "ability_mods": {"CON": 1, "DEX": 2}, "hp": 4, "ac": 15,
  "thief_skills": {"find_traps": 20, "remove_traps": 20, "juggle": 5},
  "weapons": ["Short Sword", "Sting +1"], "pet": {"kind": "ferret"}})";

Result<Character> uploaded(std::string_view bytes) {
  auto file = read_character_file(bundled_rules(), bytes);
  if (!file) return file.error();
  return std::move(file->character);
}

Result<LevelledFile> levelled_with(int face, std::string_view bytes) {
  LoadedDice dice;
  dice.otherwise = face;
  return level_up_file(bundled_rules(), bytes, Advancement::xp, dice);
}

std::string json_at(const std::string& text, std::string_view pointer) {
  return Json::parse(text).at(Json::json_pointer(std::string(pointer))).dump();
}

TEST(CharacterFile, FourFieldsMakeAHumanWithNoModifiers) {
  auto human = basic("human", "fighter");
  human.name = "Unnamed";
  human.xp = 2200;
  human.rolled_hp = 8;
  EXPECT_EQ(*uploaded(R"({"class":"fighter","level":1,"xp":2200,"hp":8})"), human);
}

TEST(CharacterFile, LevellingKeepsEveryOtherFieldInItsPlace) {
  const auto text = levelled_with(3, thief_file)->text;
  EXPECT_EQ(json_at(text, "/level"), "2");
  EXPECT_EQ(json_at(text, "/hp"), "8");  // the stated CON modifier counts, not the score's
  EXPECT_EQ(json_at(text, "/saving_throws/dragon_breath"), "12");
  EXPECT_EQ(json_at(text, "/thief_skills/find_traps"), "25");
  EXPECT_EQ(json_at(text, "/thief_skills/juggle"), "5");
  EXPECT_EQ(json_at(text, "/turn_undead/zombie"), "null");
  EXPECT_EQ(json_at(text, "/weapons"), R"(["Short Sword","Sting +1"])");
  EXPECT_NE(text.find("\"xp\": 1300,\n  \"purse\": 12.5,\n  \"abilities\""), std::string::npos);
}

TEST(CharacterFile, LevellingUsesTheFilesOwnSpellingsAndHouseRules) {
  const auto next = levelled_with(2, R"({"Race":"Dwarf","Class":"Magic User","Level":"1",
                                         "XP":2500.0,"HP":3,"Attack Bonus":0,})");
  ASSERT_EQ(problem_in(next), "none");
  EXPECT_EQ(json_at(next->text, "/Level"), "2");
  EXPECT_EQ(json_at(next->text, "/HP"), "5");
  EXPECT_EQ(json_at(next->text, "/Attack Bonus"), "1");
  EXPECT_EQ(next->text.find("attack_bonus"), std::string::npos);
}

TEST(CharacterFile, AnUploadComesBackWithNothingLost) {
  const auto character = *uploaded(thief_file);
  EXPECT_EQ(character.armor_bonus, 2);
  const auto text = *write_character_file(bundled_rules(), character);
  EXPECT_EQ(json_at(text, "/ac"), "15");
  EXPECT_EQ(json_at(text, "/ability_mods"),
            R"({"STR":0,"DEX":2,"CON":1,"INT":0,"WIS":-1,"CHA":0})");
  EXPECT_EQ(json_at(text, "/weapons"), R"(["shortsword","Sting +1"])");
  EXPECT_EQ(json_at(text, "/thief_skills/juggle"), "5");
  EXPECT_EQ(json_at(text, "/pet/kind"), R"("ferret")");
  EXPECT_EQ(*write_character_file(bundled_rules(), *uploaded(text)), text);
}

TEST(CharacterFile, AnInventoryArmsACharacterWithNoWeaponList) {
  const auto character =
      *uploaded(R"({"class":"fighter","level":1,"inventory":["rope","battle axe",7]})");
  EXPECT_EQ(character.weapons, (List<Name, limits::list_items>{"battleaxe"}));
  EXPECT_EQ(character.other_fields, R"({"inventory":["rope","battle axe",7]})");
}

TEST(CharacterFile, EncodingsMakeNoDifference) {
  const std::string start = R"({"class":"thief","level":1,"name":"Zo)";
  std::string little_endian;
  std::string big_endian;
  const std::string windows = start + "\xeb\"}\r\n";
  for (const char letter : windows) {
    little_endian += {letter, '\0'};
    big_endian += {'\0', letter};
  }
  for (const auto& bytes : {"\ufeff" + start + "ë\"}", "```json\n" + start + "ë\"}\n```\n", windows,
                            little_endian, "\xff\xfe" + little_endian, "\xfe\xff" + big_endian}) {
    const auto character = uploaded(bytes);
    ASSERT_EQ(problem_in(character), "none");
    EXPECT_EQ(character->name, "Zoë");
  }
}

TEST(CharacterFile, SaysWhatIsWrong) {
  const std::vector<std::pair<const char*, const char*>> cases{
      {" \r\n", "the file is empty"},
      {"[]", "the file must hold one character, as a JSON object"},
      {"{\n// mine\n}", "the file isn't valid JSON: syntax error on line 2, at: // mine"},
      {R"({"level":1})", "class is required"},
      {R"({"ruleset":"4e"})", "ruleset must be one of: 5e, basic-fantasy"},
      {R"({"species":"elf"})", R"(ruleset is required for a 5e character. Add "ruleset": "5e")"},
      {R"({"class":"thief","level":1.5})", "level must be a whole number from 1 to 20"},
      {R"({"class":"thief","level":true})", "level must be a whole number from 1 to 20"},
      {R"({"class":"thief","level":1,"Level":2})",
       R"(level is given twice, as "level" and "Level")"},
      {R"({"class":"thief","level":1,"abilities":{"con":45}})",
       "abilities.CON must be a whole number from 3 to 18"},
      {R"({"class":"thief","level":1,"abilities":{"SRT":15}})", "abilities.STR is required"},
      {R"({"ruleset":"5e","class":"bard","level":1,"abilities":{"Strength":45}})",
       "abilities.STR must be a whole number from 1 to 30"}};
  for (const auto& [text, problem] : cases) EXPECT_EQ(problem_in(uploaded(text)), problem) << text;
  EXPECT_EQ(problem_in(levelled_with(1, R"({"class":"thief","level":1,"xp":1250})")),
            "hp is required, since a level adds to it");
}

}  // namespace
}  // namespace rk::test
