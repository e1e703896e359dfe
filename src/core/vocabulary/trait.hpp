#pragma once

#include "core/vocabulary/counters.hpp"
#include "core/vocabulary/spell.hpp"
#include "core/vocabulary/weapon.hpp"

// The words for what a class, a species, a feat or a magic item gives a character.
namespace rk {

using Names = List<Name, limits::list_items>;
using Level = Int<1, limits::level>;
using FigureAmount = Int<-limits::figure_change, limits::figure_change>;

// clang-format off
RK_ENUM(Figure,
        score,          // of an ability: "STR"
        save,           // of an ability
        check,          // of an ability. It reaches that ability's skills, and initiative
        skill,          // of a skill's id
        passive,        // of "perception", "insight" or "investigation"
        initiative,
        ac,
        unarmored_ac,   // stands for the 10, if it is better than the armor worn
        speed,
        max_hp,
        spell_save_dc,  // of a class
        spell_attack,   // of a class
        spell_slots,    // of a spell level: "1"
        attack,         // of an attack's name, a weapon's id or a tag
        damage,         // likewise
        attacks,        // in one action
        uses)           // of a counter's name
// clang-format on

RK_ENUM(Wearing, armor, no_armor, no_armor_or_shield, no_heavy_armor)

// What is added comes first, then `at_least`, then `set`.
struct FigureChange {
  Figure figure = Figure::ac;
  std::optional<Name> of;  // absent for all
  std::optional<FigureAmount> by;
  std::optional<Scaled> amount;       // is added too
  std::optional<FigureAmount> up_to;  // what is added doesn't take it past this
  std::optional<FigureAmount> at_least;
  std::optional<FigureAmount> set;
  std::optional<Wearing> wearing;
  RK_FIELDS(FigureChange, figure, of, by, amount, up_to, at_least, set, wearing)
};

// Half the proficiency bonus, on checks that have none of it.
struct HalfProficiency {
  Few<Ability> abilities;  // with none, all
  std::optional<bool> only_skills;
  std::optional<bool> rounds_up;
  RK_FIELDS(HalfProficiency, abilities, only_skills, rounds_up)
};

struct Proficiencies {
  Few<Ability> saves;
  Names skills;
  Names weapons;  // ids, or tags such as "martial"
  std::optional<HalfProficiency> half;
  RK_FIELDS(Proficiencies, saves, skills, weapons, half)
};

// Another way to fight with some weapons. Its ability and die count where they are better.
struct WeaponStyle {
  Names weapons;  // ids or tags
  std::optional<Ability> ability;
  std::optional<Scaled> die;
  std::optional<Wearing> wearing;
  std::optional<bool> off_hand_adds_modifier;
  RK_FIELDS(WeaponStyle, weapons, ability, die, wearing, off_hand_adds_modifier)
};

// A counter. Of two with one name, the larger holds, or else the later.
struct Uses {
  std::optional<Name> name;  // by default its trait's
  Scaled max;
  Refill refill = Refill::long_rest;
  std::optional<bool> short_rest_gives_one;
  RK_FIELDS(Uses, name, max, refill, short_rest_gives_one)
};

// Something that a trait lets its owner do, such as Rage. It is written in the words of a spell,
// and is none: nobody counters or dispels it. Above level 0 it takes a slot.
struct Power {
  Shared<Spell> rules;
  std::optional<Name> spends;  // a counter; by default its trait's. Without one, it is free
  // For each form, where the last stands for the rest; by default 1. A form that costs 0 and has a
  // boon takes the amount that its user names, and costs as much.
  Few<Int<0, limits::creature_uses>> costs;
  std::optional<Requirement> when;  // of the attack that it rides on or answers
  std::optional<bool> once_per_turn;
  std::optional<bool> is_magical;
  RK_FIELDS(Power, rules, spends, costs, when, once_per_turn, is_magical)
};

// Attacks with one weapon as an action of their own, such as Flurry of Blows.
struct Routine {
  Name name;
  FeatureKind kind = FeatureKind::bonus_action;
  Name weapon;  // its id
  Int<1, limits::rule_parts> count;
  std::optional<Name> spends;  // one use of this counter
  RK_FIELDS(Routine, name, kind, weapon, count, spends)
};

// `increases` are +1 each. `options` are the traits of one group, such as "feat".
RK_ENUM(OfferKind, skills, expertise, masteries, increases, options, cantrips, spells)

// Lets the player choose so many more.
struct Offer {
  OfferKind kind = OfferKind::skills;
  Int<1, limits::list_items> count;
  std::optional<Name> group;  // of `options`
  Names from;                 // skills, abilities, or the classes whose spells; with none, any
  RK_FIELDS(Offer, kind, count, group, from)
};

// Several may share a name, one for each level at which it grows. A level is that of the class
// that gives it, or else the character's.
struct Trait {
  Name name;
  std::optional<Level> level;  // the first at which it holds
  std::optional<Level> until;  // the last
  std::optional<Remark> text;
  // For its amounts, DCs and spells. By default its class's casting ability, or else the
  // character's best of INT, WIS and CHA.
  std::optional<Ability> ability;
  Few<FigureChange> figures;
  std::optional<Proficiencies> proficiencies;
  std::optional<WeaponStyle> style;
  Few<Modifier> modifiers;
  std::optional<Scaled> amount;  // for the modifiers that state none
  std::optional<Uses> uses;
  Few<Power> powers;  // one with the name of an earlier one replaces it
  Few<Routine> routines;
  Few<GivenSpell> spells;  // with neither uses nor `at_will`, it is always prepared
  Few<Offer> offers;
  std::optional<bool> bears_heavy_armor;  // it never slows its owner
  std::optional<bool> is_imported;        // so that importing again replaces it
  std::optional<bool> is_built_in;  // the rules apply it with no data, as they do spellcasting
  RK_FIELDS(Trait, name, level, until, text, ability, figures, proficiencies, style, modifiers,
            amount, uses, powers, routines, spells, offers, bears_heavy_armor, is_imported,
            is_built_in)
};

}  // namespace rk
