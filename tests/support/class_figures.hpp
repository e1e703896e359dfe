#pragma once

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <set>

#include "support/sample_characters.hpp"

// Holds a class at one level to figures that were worked out from the rules.
namespace rk::test {

// An unarmored elf with no lineage or improvements. No two of its modifiers are alike, so that a
// wrong ability shows: STR +2, DEX +3, CON +1, INT -1, WIS +4 and CHA +5.
inline Character plain_hero(Edition edition, const std::vector<ClassLevels>& classes) {
  int level = 0;
  for (const auto& each : classes) level += each.level;
  auto hero = fifth("elf", classes.front().class_, level);
  hero.edition = edition;
  hero.abilities = {14, 16, 12, 8, 18, 20};
  hero.classes.emplace().assign(classes.begin(), classes.end());
  hero.edit_build().has_final_scores = true;
  return hero;
}

inline std::vector<int> saves_on(const Sheet& sheet) {
  std::vector<int> saves;
  saves.reserve(all_abilities.size());
  for (const auto ability : all_abilities) saves.push_back(sheet.abilities[ability].save.value());
  return saves;
}

// "Ki 5/short". With "/long+1", a short rest gives one use back.
inline std::set<std::string> counters_on(const Sheet& sheet) {
  std::set<std::string> all;
  for (const auto& counter : sheet.fifth_edition.value()->counters) {
    all.insert(fmt::format("{} {}/{}{}", counter.name, counter.max,
                           counter.refill == Refill::short_rest ? "short" : "long",
                           counter.short_rest_gives_one == true ? "+1" : ""));
  }
  return all;
}

inline std::optional<DiceText> first_dice_of(const OwnedPower& owned) {
  const auto& step = owned.power.rules->forms.at(0).steps.at(0);
  const auto& figures = owned.figures;
  const Scale scale{figures.level, figures.modifier, figures.proficiency, owned.power.rules->level};
  if (step.boon) return dice_at(step.boon->amount, scale);
  return dice_at(step.damage.empty() ? step.modifier_amount.value() : step.damage.at(0), scale);
}

// What the power, the trait or the attack of this name rolls or adds.
inline std::string dice_named(const Kit& kit, const std::string& name) {
  if (const auto* power = kit.find_power(name))
    return first_dice_of(*power).value_or(DiceText("0"));
  for (const auto& trait : kit.traits) {
    if (trait.name == name) return trait.rules().modifiers.at(0).amount.value_or(DiceText("0"));
  }
  for (const auto& attack : kit.sheet.attacks) {
    if (attack.name == name) return attack.damage;
  }
  return "none";
}

struct AtLevel {
  int level = 1;
  int hp = 0;
  int ac = 0;
  int speed = 0;
  int initiative = 0;
  int attacks = 0;
  std::vector<int> saves;  // STR to CHA
  std::optional<int> dc;
  std::vector<int> slots;
  std::set<std::string> counters;
  std::map<std::string, std::string> dice;
};

inline void expect_figures(const Kit& kit, const AtLevel& expected) {
  const auto& sheet = kit.sheet;
  EXPECT_EQ(sheet.max_hp, expected.hp);
  EXPECT_EQ(sheet.ac, expected.ac);
  EXPECT_EQ(sheet.speed, expected.speed);
  EXPECT_EQ(sheet.initiative, expected.initiative);
  EXPECT_EQ(sheet.fifth_edition.value()->attacks_per_action, expected.attacks);
  EXPECT_EQ(saves_on(sheet), expected.saves);
  EXPECT_EQ(sheet.spell_save_dc, expected.dc);
  EXPECT_EQ(sheet.spell_slots, expected.slots);
  EXPECT_EQ(counters_on(sheet), expected.counters);
  for (const auto& [name, dice] : expected.dice) EXPECT_EQ(dice_named(kit, name), dice) << name;
}

inline void expect_class(Edition edition, const Name& calling, const Name& subclass,
                         const std::vector<AtLevel>& levels) {
  for (const auto& expected : levels) {
    SCOPED_TRACE(fmt::format("at level {}", expected.level));
    const auto hero =
        plain_hero(edition, {{.class_ = calling, .level = expected.level, .subclass = subclass}});
    expect_figures(kit_of(bundled_rules(), hero), expected);
  }
}

}  // namespace rk::test
