#pragma once

#include "core/dice/dice_text.hpp"
#include "core/vocabulary/terms.hpp"

// The words for what effects and traits do to rolls, damage and turns.
namespace rk {

template <class T>
using Few = List<T, limits::rule_parts>;
using DamageTypes = List<DamageType, limits::damage_parts>;
using Conditions = List<Condition, limits::list_items>;
using DifficultyClass = Int<1, limits::difficulty_class>;
using Remark = Prose<limits::creature_line_chars>;

RK_ENUM(Size, tiny, small, medium, large, huge, gargantuan)

// Holds when every part that is given holds. It speaks of the rule's owner, and of the other party:
// the target of its attack, or its attacker. An unknown size or type qualifies.
struct Requirement {
  std::optional<Name> situation;     // what only the table can see, which someone taps: "Charge"
  std::optional<bool> bloodied;      // at half its hit points or less
  std::optional<bool> able;          // not incapacitated
  std::optional<Name> unless_under;  // an effect of this name
  std::optional<bool> first_round;
  std::optional<bool> melee;      // of the attack, which is then within 5 feet
  std::optional<bool> advantage;  // the attack was rolled with it
  std::optional<bool> magical;    // of what forces the save
  std::optional<Size> other_up_to;
  Few<Name> other_is;      // any of these creature types
  Few<Name> other_is_not;  // none of these
  Conditions other_has;    // any of these
  std::optional<Int<0, limits::hit_points>> other_hp_at_most;
  std::optional<bool> other_is_wounded;
  std::optional<bool> other_is_held;    // in this one's grapple
  std::optional<bool> other_is_source;  // of the effect that has this rule
  RK_FIELDS(Requirement, situation, bloodied, able, unless_under, first_round, melee, advantage,
            magical, other_up_to, other_is, other_is_not, other_has, other_hp_at_most,
            other_is_wounded, other_is_held, other_is_source)
};

// `attacked` is others' attack rolls against the bearer.
RK_ENUM(D20Test, attack, attacked, save, check, death_save, initiative)

// clang-format off
RK_ENUM(ModifierKind,
        // On `tests`:
        bonus,         // adds `amount`, which may be "-1d4"
        advantage,
        disadvantage,
        fails,         // a save fails by itself
        critical,      // a hit is a critical one
        ban,           // an attack may not be made
        // On damage, of `damage_types` or else of all:
        resistance,
        immunity,
        vulnerability,
        absorption,    // it heals instead
        damage,        // the bearer's hits add `amount`, of the first of `damage_types`
        evasion,       // a save of `abilities` for half takes none, and a failure half
        fortitude,     // at 0 HP, a CON save of `amount` plus the damage leaves 1, but for a
                       // critical hit or `damage_types`
        // Others:
        ac,            // adds `amount`
        half_max_hp,
        no_healing,
        no_reactions,
        no_actions,    // nor bonus actions or reactions
        incapacitated) // the same, and it ends concentration and grapples
// clang-format on

struct Modifier {
  ModifierKind kind = ModifierKind::bonus;
  Few<D20Test> tests;
  Few<Ability> abilities;  // narrows saves and checks
  std::optional<DiceText> amount;
  DamageTypes damage_types;
  std::optional<Requirement> when;
  std::optional<bool> once;  // its effect ends with the first roll that it touches
  RK_FIELDS(Modifier, kind, tests, abilities, amount, damage_types, when, once)
};

struct Harm {
  DiceText dice;
  std::optional<DamageType> type;
  RK_FIELDS(Harm, dice, type)
};

struct SaveTerms {
  Ability ability = Ability::STR;
  DifficultyClass dc;
  std::optional<bool> half_on_success;
  RK_FIELDS(SaveTerms, ability, dc, half_on_success)
};

// The turns are the bearer's, or in a zone each member's. The source is whoever caused the effect,
// or owns the zone.
RK_ENUM(Moment, turn_start, turn_end, source_turn_start, source_turn_end, enters, damaged,
        hit_in_melee, falls)

// What an effect does to its bearer, or a zone to its members: "1d6 fire as its turn starts".
struct Trigger {
  Moment on = Moment::turn_start;
  Few<Harm> damage;
  std::optional<SaveTerms> save;  // against that damage
  std::optional<DiceText> healing;
  std::optional<DiceText> temp_hp;
  RK_FIELDS(Trigger, on, damage, save, healing, temp_hp)
};

// What an effect turns into when its repeated save fails.
struct Worsening {
  Conditions conditions;
  std::optional<Int<1, limits::effect_rounds>> rounds;
  std::optional<bool> repeats_save;
  std::optional<bool> ends_on_damage;
  RK_FIELDS(Worsening, conditions, rounds, repeats_save, ends_on_damage)
};

// What an effect does. One without rules or a condition is only a label.
struct EffectRules {
  Conditions conditions;  // beyond the effect's first
  Few<Modifier> modifiers;
  Few<Trigger> triggers;
  std::optional<DifficultyClass> escape_dc;  // a grapple's also ends when its source can't hold on
  std::optional<bool> ends_on_damage;
  std::optional<bool> ends_on_long_rest;
  std::optional<Worsening> worsens;
  std::optional<Remark> text;  // what no figure here counts, such as speed
  RK_FIELDS(EffectRules, conditions, modifiers, triggers, escape_dc, ends_on_damage,
            ends_on_long_rest, worsens, text)
};

}  // namespace rk
