#include <gtest/gtest.h>

#include "core/dice/seeded_dice.hpp"
#include "core/rulesets/answers.hpp"
#include "core/rulesets/level_choices.hpp"
#include "core/rulesets/levelling.hpp"
#include "core/rulesets/suggestions.hpp"
#include "core/vocabulary/look_up.hpp"
#include "support/sample_characters.hpp"

namespace rk::test {
namespace {

Character suggested(Edition edition, const Name& species, const Name& calling, int level) {
  auto character = fifth(species, calling, level);
  character.edition = edition;
  return with_suggestions(bundled_rules(), from_scratch(bundled_rules(), character));
}

std::vector<std::string> asked_at_next_level(const Character& character,
                                             const LevelChoices& choices = {}) {
  std::vector<std::string> asked;
  const auto level = take_level(bundled_rules(), character, choices);
  if (!level) return {level.error().message};
  for (const auto& choice : level->choices)
    asked.push_back(fmt::format("{} {}", choice.id, choice.count));
  return asked;
}

using Asked = std::vector<std::string>;

TEST(Choices, SuggestionsFillEveryChoiceOfEveryClassAndSpecies) {
  for (const auto& [edition, tables] : bundled_rules().fifth_edition.editions) {
    for (std::size_t index = 0; index < tables.classes.size(); ++index) {
      const auto& species = tables.species.at(index % tables.species.size()).id;
      const auto character = suggested(edition, species, tables.classes[index].id, 1);
      SCOPED_TRACE(fmt::format("{} {} {}", name_of(edition), species, tables.classes[index].id));
      EXPECT_EQ(problem_in(validate(bundled_rules(), character)), "none");
      for (const auto& choice : choices_of(bundled_rules(), character)) {
        if (choice.id == "background" && edition == Edition::of_2014) continue;
        EXPECT_EQ(std::ssize(choice.chosen), choice.count) << choice.id;
      }
    }
  }
}

TEST(Choices, EveryClassCanBeLevelledToTheTopOnSuggestions) {
  SeededDice dice(1);
  for (const auto& [edition, tables] : bundled_rules().fifth_edition.editions) {
    for (const auto& calling : tables.classes) {
      auto character = suggested(edition, "human", calling.id, 1);
      while (character.level < limits::level) {
        auto next = level_up(bundled_rules(), character, Advancement::milestone, dice,
                             {.takes_suggestions = true});
        ASSERT_EQ(problem_in(next), "none") << calling.id << character.level.value;
        character = next->character;
      }
      EXPECT_EQ(problem_in(validate(bundled_rules(), character)), "none");
      EXPECT_GE(figures_of(character).abilities[calling.primary_abilities.front()].score, 18)
          << calling.id;
    }
  }
}

TEST(Choices, ALevelAsksOnlyForItsOwn) {
  EXPECT_EQ(asked_at_next_level(fifth("elf", "fighter", 1)), Asked{});
  EXPECT_EQ(asked_at_next_level(fifth("elf", "fighter", 2)), Asked{"subclass.fighter 1"});
  EXPECT_EQ(asked_at_next_level(fifth("elf", "fighter", 5)), Asked{"options.feat 1"});
  EXPECT_EQ(asked_at_next_level(fifth("elf", "rogue", 5)), Asked{"expertise 2"});
  EXPECT_EQ(asked_at_next_level(fifth("elf", "fighter", 4), {.class_ = "rogue"}),
            (Asked{"skills 1", "expertise 2"}));
}

TEST(Choices, AnImprovementOpensItsIncreasesInEitherOrder) {
  const auto before = suggested(Edition::of_2014, "dwarf", "fighter", 5);
  const LevelChoices choices{
      .answers = {{"increases", {"int", "INT"}}, {"options.feat", {"ability score improvement"}}}};
  EXPECT_EQ(asked_at_next_level(before, choices), (Asked{"options.feat 1", "increases 2"}));
  const auto after = take_level(bundled_rules(), before, choices)->character;
  EXPECT_EQ(figures_of(after).abilities.INT.score, figures_of(before).abilities.INT.score + 2);
}

TEST(Choices, AnAnswerThatTheLevelDoesNotAskForIsRefused) {
  const auto problem = [](Answers answers) {
    return problem_in(
        take_level(bundled_rules(), fifth("elf", "fighter", 3), {.answers = std::move(answers)}));
  };
  EXPECT_EQ(problem({{"skills", {"arcana"}}}),
            "answers[0].choice is no choice of this level: skills");
  EXPECT_EQ(problem({{"options.feat", {"Grappler", "Lucky"}}}),
            "chosen may hold at most 1 for Feat");
}

TEST(Choices, AFeatThatTheRulesLackIsKeptAsAName) {
  const auto level = take_level(bundled_rules(), fifth("elf", "fighter", 3),
                                {.answers = {{"options.feat", {"Sentinel"}}}});
  EXPECT_EQ(figures_of(level->character).fifth_edition.value()->traits.back(),
            (TraitLine{"Sentinel", "Feat", {}, true}));
}

TEST(Choices, ANewSpeciesLeavesTheOldOnesLineageBehind) {
  auto character = suggested(Edition::of_2014, "dwarf", "cleric", 1);
  character.species = "elf";
  EXPECT_EQ(without_strays(bundled_rules(), character).its_build().subspecies, std::nullopt);
  character.edit_build().subspecies = "Sea Elf";
  EXPECT_EQ(without_strays(bundled_rules(), character).its_build().subspecies, "Sea Elf");
}

TEST(FiguresByHand, AreMarkedShowInTheWorkingAndSurviveALevel) {
  auto character = fifth("elf", "wizard", 4);
  character.edit_build().adjustments = {{Figure::skill, "Perception", 2, {}, "A lens"},
                                        {.figure = Figure::ac, .set = 17}};
  SeededDice dice(1);
  character =
      level_up(bundled_rules(), *validate(bundled_rules(), character), Advancement::milestone, dice)
          ->character;
  const auto kit = kit_of(bundled_rules(), character);
  EXPECT_EQ(kit.sheet.ac, 17);
  EXPECT_EQ(kit.sheet.passive_perception, 15);
  EXPECT_EQ(kit.sheet.fifth_edition.value()->by_hand,
            (std::vector<FigureKey>{{Figure::skill, "perception"}, {Figure::ac}}));
  EXPECT_TRUE(is_among(
      kit.working,
      Working{
          Figure::skill, "perception", 5, {{"WIS", 0}, {"Proficiency", 3}, {"A lens", 2, true}}}));
}

TEST(FiguresByHand, OneForAPlainWeaponLeavesItsMagicTwinAlone) {
  auto character = fifth("elf", "wizard");
  character.weapons = {"dagger"};
  character.build = Build{.arms = {{.name = "Fang", .base = "dagger"}},
                          .adjustments = {{Figure::attack, "Dagger", 3}}};
  const auto attacks = figures_of(character).attacks;
  EXPECT_EQ(attacks.at(0).attack_bonus - attacks.at(1).attack_bonus, 3);
}

TEST(FiguresByHand, AMistakeNamesItsField) {
  const auto field_at_fault = [](const auto& change) {
    auto character = fifth("elf", "wizard", 4);
    change(character);
    return validate(bundled_rules(), character).error().field.value();
  };
  EXPECT_EQ(field_at_fault([](Character& each) {
              each.edit_build().adjustments = {{Figure::save, "LUCK"}};
            }),
            "build.adjustments[0].of");
  EXPECT_EQ(field_at_fault([](Character& each) { each.edit_build().armor = "cardboard"; }),
            "build.armor");
  EXPECT_EQ(field_at_fault([](Character& each) {
              each.classes = {{{"wizard", 1}, {"monk", 1}}};
            }),
            "level");
  EXPECT_EQ(field_at_fault([](Character& each) {
              each.classes = {{{"wizard", 2}, {"Wizard", 2}}};
            }),
            "classes[1].class");
  EXPECT_EQ(field_at_fault([](Character& each) {
              each.classes = {{{"wizard", 2}, {"tinker", 2}}};
            }),
            "classes[1].class");
}

TEST(BasicFantasyGear, WeaponsHalflingsAndArmorFollowTheRuleBook) {
  auto halfling = basic("halfling", "fighter");
  halfling.weapons = {"mace",           "scimitar", "warhammer",  "light-crossbow",
                      "heavy-crossbow", "greataxe", "greatsword", "maul"};
  Asked attacks;
  for (const auto& each : figures_of(halfling).attacks)
    attacks.push_back(fmt::format("{:+} {}", each.attack_bonus, each.damage));
  EXPECT_EQ(attacks, (Asked{"+1 1d8", "+1 1d8", "+1 1d6", "+2 1d6", "+2 1d8", "+1 1d10", "+1 1d10",
                            "+1 1d10"}));
  EXPECT_EQ(figures_of(halfling).initiative, 1);
  for (const auto& [armor_bonus, speed] :
       std::map<int, int>{{0, 40}, {1, 40}, {2, 30}, {3, 30}, {4, 20}, {7, 20}}) {
    halfling.armor_bonus = armor_bonus;
    EXPECT_EQ(figures_of(halfling).speed, speed);
  }
}

}  // namespace
}  // namespace rk::test
