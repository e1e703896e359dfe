#pragma once

#include "core/vocabulary/trait.hpp"

// What a 5e character has chosen, beyond its species, class and scores.
namespace rk {

using SpellNames = List<Name, limits::spells_per_caster>;

RK_ENUM(CasterKind, full, half, half_rounded_up, third, pact)

struct ClassCasting {
  Ability ability = Ability::INT;
  CasterKind kind = CasterKind::full;
  RK_FIELDS(ClassCasting, ability, kind)
};

struct ClassLevels {
  Name class_;  // NOLINT(readability-identifier-naming): "class" outside the program
  Level level;
  std::optional<Name> subclass;  // one that the rules lack is only a name
  // With a hit die, the class may be one that the rules lack.
  std::optional<Int<4, 12>> hit_die;
  std::optional<ClassCasting> casting;  // in place of the class's own
  RK_FIELDS(ClassLevels, class_, level, subclass, hit_die, casting)
};

// A feat, a fighting style or their like. One that the rules lack is only a name.
struct Pick {
  Name group;
  Name name;
  RK_FIELDS(Pick, group, name)
};

// A magic weapon, or one that the rules lack. What is left out is as its `base` has it.
struct Arm {
  Name name;
  std::optional<Name> base;                                                     // a weapon's id
  std::optional<Int<-limits::stated_modifier, limits::stated_modifier>> bonus;  // to hit and damage
  std::optional<WeaponKind> kind;
  std::optional<Ability> ability;
  std::optional<DiceText> damage;  // without the ability's modifier
  std::optional<DamageType> damage_type;
  std::optional<DiceText> versatile_damage;
  Few<Harm> extra_damage;
  std::optional<Few<Name>> properties;
  std::optional<bool> is_proficient;  // by default, as with its base; with none, true
  std::optional<bool> is_imported;
  RK_FIELDS(Arm, name, base, bonus, kind, ability, damage, damage_type, versatile_damage,
            extra_damage, properties, is_proficient, is_imported)
};

// A figure that is given or adjusted by hand. It comes after all that the rules add.
struct Adjustment {
  Figure figure = Figure::ac;
  std::optional<Name> of;  // as in a FigureChange
  std::optional<FigureAmount> by;
  std::optional<FigureAmount> set;
  std::optional<Name> reason;
  std::optional<bool> is_imported;
  RK_FIELDS(Adjustment, figure, of, by, set, reason, is_imported)
};

// A level whose hit die was rolled, where the others take the fixed value.
struct HitDieRoll {
  Level level;
  Int<1, 12> face;
  Int<4, 12> sides;
  RK_FIELDS(HitDieRoll, level, face, sides)
};

struct Build {
  std::optional<Name> subspecies;  // like a background, one that the rules lack is only a name
  std::optional<Name> background;
  std::optional<bool> has_own_species;          // which the rules may then lack
  std::optional<bool> has_final_scores;         // so that no species adds to them
  List<Ability, 3> background_increases;        // +1 each
  List<Ability, limits::list_items> increases;  // +1 each, up to 20
  Names expertise;
  Names masteries;  // weapons' ids
  List<Pick, limits::picks> picks;
  std::optional<Name> armor;  // its id
  std::optional<bool> has_shield;
  List<Arm, limits::list_items> arms;
  List<Trait, limits::own_traits> traits;  // its own: items, and what the rules lack
  List<Adjustment, limits::adjustments> adjustments;
  List<HitDieRoll, limits::level> hit_die_rolls;
  SpellNames other_spells;  // that the rules lack. It can cast one once the table has it
  std::optional<Name> imported_from;
  RK_FIELDS(Build, subspecies, background, has_own_species, has_final_scores, background_increases,
            increases, expertise, masteries, picks, armor, has_shield, arms, traits, adjustments,
            hit_die_rolls, other_spells, imported_from)
};

}  // namespace rk
