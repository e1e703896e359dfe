#include "support/class_figures.hpp"

namespace rk::test {
namespace {

// A level 5 fighter whose scores are all 10, before its species adds to them.
Character born(Edition edition, const Name& species, const std::optional<Name>& subspecies = {}) {
  auto hero = fifth(species, "fighter", 5);
  hero.edition = edition;
  hero.edit_build().subspecies = subspecies;
  return hero;
}

struct Heritage {
  Name species;
  std::optional<Name> subspecies;
  int speed = 0;
  int hp = 0;
  std::vector<DamageType> resistances;
};

void expect_heritages(Edition edition, const std::vector<Heritage>& all) {
  for (const auto& [species, subspecies, speed, hp, resistances] : all) {
    SCOPED_TRACE(fmt::format("{} {}", species.c_str(), subspecies.value_or("").c_str()));
    const auto sheet = figures_of(born(edition, species, subspecies));
    EXPECT_EQ(sheet.speed, speed);
    EXPECT_EQ(sheet.max_hp, hp);
    EXPECT_EQ(sheet.fifth_edition.value()->defenses.resistances, resistances);
  }
}

TEST(Origins, SpeciesOf2014HaveTheirSpeedsHitPointsAndResistances) {
  expect_heritages(Edition::of_2014, {{"dragonborn", "Red", 30, 34, {DamageType::fire}},
                                      {"dwarf", {}, 25, 39, {DamageType::poison}},
                                      {"dwarf", "Hill Dwarf", 25, 44, {DamageType::poison}},
                                      {"elf", "High Elf", 30, 34},
                                      {"gnome", "Rock Gnome", 25, 34},
                                      {"half-elf", {}, 30, 34},
                                      {"half-orc", {}, 30, 34},
                                      {"halfling", "Lightfoot", 25, 34},
                                      {"human", {}, 30, 34},
                                      {"orc", {}, 30, 34},
                                      {"tiefling", {}, 30, 34, {DamageType::fire}}});
}

TEST(Origins, SpeciesOf2024HaveTheirSpeedsHitPointsAndResistances) {
  expect_heritages(Edition::of_2024, {{"dragonborn", "Red", 30, 34, {DamageType::fire}},
                                      {"dwarf", {}, 30, 39, {DamageType::poison}},
                                      {"elf", "Drow", 30, 34},
                                      {"elf", "Wood Elf", 35, 34},
                                      {"gnome", "Forest Gnome", 30, 34},
                                      {"goliath", "Stone Giant", 35, 34},
                                      {"halfling", {}, 30, 34},
                                      {"human", {}, 30, 34},
                                      {"orc", {}, 30, 34},
                                      {"tiefling", "Abyssal", 30, 34, {DamageType::poison}},
                                      {"tiefling", "Chthonic", 30, 34, {DamageType::necrotic}},
                                      {"tiefling", "Infernal", 30, 34, {DamageType::fire}}});
}

TEST(Origins, ADragonbornResistsWhatItBreathes) {
  const std::vector<std::pair<Name, DamageType>> dragons{
      {"Black", DamageType::acid},   {"Blue", DamageType::lightning},
      {"Brass", DamageType::fire},   {"Bronze", DamageType::lightning},
      {"Copper", DamageType::acid},  {"Gold", DamageType::fire},
      {"Green", DamageType::poison}, {"Red", DamageType::fire},
      {"Silver", DamageType::cold},  {"White", DamageType::cold}};
  for (const auto edition : {Edition::of_2014, Edition::of_2024}) {
    for (const auto& [dragon, type] : dragons) {
      SCOPED_TRACE(dragon.c_str());
      const auto kit = kit_of(bundled_rules(), born(edition, "dragonborn", dragon));
      const auto* breath = kit.find_power("Breath Weapon");
      ASSERT_NE(breath, nullptr);
      EXPECT_EQ(breath->power.rules->forms.at(0).steps.at(0).damage.at(0).type, type);
      EXPECT_EQ(kit.sheet.fifth_edition.value()->defenses.resistances, std::vector{type});
    }
  }
}

TEST(Origins, ABreathGoesByConstitutionAndTheWholeLevel) {
  const std::vector<std::tuple<Edition, std::string, std::string>> editions{
      {Edition::of_2014, "4d6", "Breath Weapon 1/short"},
      {Edition::of_2024, "3d10", "Breath Weapon 4/long"}};
  for (const auto& [edition, dice, uses] : editions) {
    auto hero = plain_hero(edition, {{"sorcerer", 4}, {"rogue", 7}});
    hero.species = "dragonborn";
    hero.edit_build().subspecies = "gold";
    const auto kit = kit_of(bundled_rules(), hero);
    ASSERT_EQ(dice_named(kit, "Breath Weapon"), dice);
    EXPECT_EQ(kit.find_power("Breath Weapon")->figures.dc, 13);
    EXPECT_TRUE(counters_on(kit.sheet).contains(uses));
  }
}

TEST(Origins, ASubspeciesOf2014AddsToAScoreUnlessTheScoresAreFinal) {
  const std::vector<std::tuple<Name, Name, Ability>> all{{"dwarf", "hill-dwarf", Ability::WIS},
                                                         {"elf", "high-elf", Ability::INT},
                                                         {"gnome", "rock-gnome", Ability::CON},
                                                         {"halfling", "Lightfoot", Ability::CHA}};
  for (const auto& [species, subspecies, ability] : all) {
    SCOPED_TRACE(subspecies.c_str());
    auto hero = born(Edition::of_2014, species, subspecies);
    EXPECT_EQ(figures_of(hero).abilities[ability].score, 11);
    hero.edit_build().has_final_scores = true;
    EXPECT_EQ(figures_of(hero).abilities[ability].score, 10);
  }
}

TEST(Origins, SpeciesOf2014BringTheirSkillsAndWeapons) {
  EXPECT_EQ(figures_of(born(Edition::of_2014, "elf")).passive_perception, 13);
  EXPECT_EQ(figures_of(born(Edition::of_2014, "half-orc")).skills.at("intimidation"), 3);
  auto wizard = fifth("dwarf", "wizard");
  wizard.weapons = {"warhammer", "longsword"};
  const auto attacks = figures_of(wizard).attacks;
  EXPECT_EQ(attacks.at(0).attack_bonus, 2);
  EXPECT_EQ(attacks.at(1).attack_bonus, 0);
}

TEST(Origins, ABackgroundOf2024BringsTwoSkillsAndAFeat) {
  const std::vector<std::tuple<Name, std::vector<std::string>, std::string, int>> all{
      {"acolyte", {"insight", "religion"}, "Magic Initiate (Cleric)", 0},
      {"criminal", {"sleight-of-hand", "stealth"}, "Alert", 3},
      {"sage", {"arcana", "history"}, "Magic Initiate (Wizard)", 0},
      {"soldier", {"athletics", "intimidation"}, "Savage Attacker", 0}};
  for (const auto& [background, skills, feat, initiative] : all) {
    SCOPED_TRACE(background.c_str());
    auto hero = born(Edition::of_2024, "human");
    hero.edit_build().background = background;
    const auto sheet = figures_of(hero);
    EXPECT_EQ(sheet.fifth_edition.value()->proficient_skills, skills);
    EXPECT_EQ(std::ranges::count(sheet.fifth_edition.value()->traits, feat, &TraitLine::name), 1);
    EXPECT_EQ(sheet.initiative, initiative);
  }
}

TEST(Origins, In2024TheBackgroundRaisesScoresAndTheSpeciesDoesNot) {
  auto hero = born(Edition::of_2024, "orc");
  hero.edit_build().background = "soldier";
  hero.edit_build().background_increases = {Ability::DEX, Ability::DEX, Ability::CON};
  const auto abilities = figures_of(hero).abilities;
  EXPECT_EQ(abilities.STR.score, 10);
  EXPECT_EQ(abilities.DEX.score, 12);
  EXPECT_EQ(abilities.CON.score, 11);
}

TEST(Origins, TheAcolyteOf2014BringsTwoSkills) {
  auto hero = born(Edition::of_2014, "human");
  hero.edit_build().background = "acolyte";
  EXPECT_EQ(figures_of(hero).fifth_edition.value()->proficient_skills,
            (std::vector<std::string>{"insight", "religion"}));
}

}  // namespace
}  // namespace rk::test
