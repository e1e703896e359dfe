#include <gtest/gtest.h>

#include "core/dice/dice_expression.hpp"
#include "protocol/stored/seed_data.hpp"

namespace rk::test {
namespace {

const Creature& creature(const std::string& name) {
  return **bundled_rules().bestiary.find({"srd52-" + name});
}

std::string best_match(std::string_view typed) {
  const auto found = bundled_rules().bestiary.search({.name = std::string(typed)});
  return found.empty() ? "nothing" : found.front()->name;
}

TEST(Bestiary, HoldsEveryMonsterWithDiceThatCanBeRolled) {
  const auto all = bundled_rules().bestiary.search({.most = 1000});
  EXPECT_EQ(all.size(), 330);
  for (const auto& each : all) {
    EXPECT_TRUE(parse_dice(each->hit_dice.value())) << each->name;
    for (const auto& feature : each->features) {
      for (const auto& damage : feature.damage)
        EXPECT_TRUE(parse_dice(damage.dice.value_or("1"))) << each->name;
    }
  }
}

TEST(Bestiary, InitiativeIsDexterityPlusProficiencyUnlessStated) {
  EXPECT_EQ(creature("aboleth").initiative, 7);
  EXPECT_EQ(creature("aboleth").modifiers.value().DEX, -1);
  EXPECT_EQ(creature("adult-red-dragon").initiative, 12);
  EXPECT_EQ(creature("goblin-warrior").initiative, 2);
  EXPECT_EQ(creature("zombie").initiative, -2);
  EXPECT_EQ(creature("archmage").initiative, 7);
}

TEST(Bestiary, FindsNamesAsPeopleTypeThem) {
  const std::vector<std::pair<const char*, const char*>> cases{
      {"ABOLETH", "Aboleth"},
      {"  abo ", "Aboleth"},
      {"wolf", "Wolf"},
      {"wolves", "Wolf"},
      {"harpies", "Harpy"},
      {"dragon, red adult", "Adult Red Dragon"},
      {"ad red dr", "Adult Red Dragon"},
      {"will o wisp", "Will-o'-Wisp"},
      {"owl bear", "Owlbear"},
      {"hellhound", "Hell Hound"},
      {"\u00f3gre", "Ogre"},
      {"tarasque", "Tarrasque"},
      {"zomibe", "Zombie"},
      {"xyzzy", "nothing"}};
  for (const auto& [typed, name] : cases) {
    EXPECT_EQ(best_match(typed), name) << typed;
  }
}

TEST(Bestiary, PutsWholeWordsBeforeWordsThatOnlyHoldTheText) {
  const auto found = bundled_rules().bestiary.search({.name = "goblin", .most = 50});
  EXPECT_EQ(found.front()->name, "Goblin Warrior");
  EXPECT_TRUE(found.back()->name.starts_with("Hobgoblin"));
}

}  // namespace
}  // namespace rk::test
