#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/types/bounded.hpp"
#include "core/types/enum_names.hpp"
#include "core/vocabulary/build.hpp"
#include "core/vocabulary/sheet.hpp"
#include "core/vocabulary/terms.hpp"

namespace rk {

RK_ENUM(Ruleset, fifth_edition, basic_fantasy)

template <>
inline constexpr auto enum_names<Ruleset> = std::array<std::string_view, 2>{"5e", "basic-fantasy"};

using Score = Int<1, limits::ability_score>;
using StatedModifier = Int<-limits::stated_modifier, limits::stated_modifier>;

// Only what was chosen or rolled. Everything else is derived into a Sheet.
struct Character {
  Ruleset ruleset = Ruleset::fifth_edition;
  Name name;
  Name species;  // Basic Fantasy's race
  Name class_;   // NOLINT(readability-identifier-naming): "class" outside the program
  Level level;
  std::optional<Int<0, limits::experience>> xp;
  PerAbility<Score> abilities;  // before the species' increases
  List<Ability, 6> species_choices;
  List<Name, limits::list_items> skills;
  std::optional<Int<-limits::armor_class, limits::armor_class>> armor_bonus;
  std::optional<Int<0, limits::speed_feet>> speed_override;
  List<Name, limits::list_items> weapons;
  List<Text<limits::ability_text_chars>, limits::list_items> special_abilities;
  std::optional<Int<1, limits::hit_points>> rolled_hp;            // Basic Fantasy's maximum
  std::optional<Prose<limits::other_fields_chars>> other_fields;  // of an uploaded file, as JSON
  // Where an uploaded Basic Fantasy file states another modifier than its score gives.
  std::optional<PerAbility<std::optional<StatedModifier>>> modifier_overrides;
  // These are for 5e. An edit that leaves one out keeps it as it was.
  std::optional<Edition> edition;               // absent for 2014
  std::optional<SpellNames> spells;             // that it can cast
  std::optional<SpellNames> unprepared_spells;  // known, and cast only as rituals
  // The starting class first. `class_` and `level` are then that class and the total.
  std::optional<List<ClassLevels, limits::classes>> classes;
  std::optional<Shared<Build>> build;
  RK_FIELDS(Character, ruleset, name, species, class_, level, xp, abilities, species_choices,
            skills, armor_bonus, speed_override, weapons, special_abilities, rolled_hp,
            other_fields, modifier_overrides, edition, spells, unprepared_spells, classes, build)

  Edition its_edition() const { return edition.value_or(Edition::of_2014); }

  const Build& its_build() const {
    static const Build none;
    return build ? **build : none;
  }

  // Creates it if need be.
  Build& edit_build() { return (build ? *build : build.emplace()).edit(); }

  std::vector<ClassLevels> its_classes() const {
    if (classes && !classes->empty()) return *classes;
    return {{.class_ = class_, .level = level}};
  }
};

template <>
inline constexpr bool keeps_derived<Character> = true;

struct SpentUses {
  Name counter;
  Int<0, limits::counter_uses> spent;
  RK_FIELDS(SpentUses, counter, spent)
};

// What a character has lost or spent when it arrives.
struct Wear {
  std::optional<Int<0, limits::hit_points>> damage;
  std::optional<Int<0, limits::hit_points>> temp_hp;
  List<Int<0, limits::spell_level>, limits::spell_level> slots_spent;  // from level 1
  List<SpentUses, limits::own_traits> uses_spent;
  RK_FIELDS(Wear, damage, temp_hp, slots_spent, uses_spent)
};

}  // namespace rk
