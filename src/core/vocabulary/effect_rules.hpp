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
  std::optional<bool> magical;    // of the attack, the damage or what forces the save
  std::optional<Size> other_up_to;
  Few<Name> other_is;      // any of these creature types
  Few<Name> other_is_not;  // none of these
  Conditions other_has;    // any of these
  std::optional<Int<0, limits::hit_points>> other_hp_at_most;
  std::optional<bool> other_is_wounded;
  std::optional<bool> other_is_held;    // in this one's grapple
  std::optional<bool> other_is_source;  // of the effect that has this rule
  std::optional<Int<0, limits::hit_points>> other_hp_above;
  std::optional<Condition> against;  // the save is one to avoid or end it
  // Any of these tags of the attack: a weapon's id, kind, category, property or ability ("STR"),
  // "weapon", "unarmed", "one-handed", "spell", "cantrip", or a spell's name.
  Few<Name> attack_is;
  std::optional<bool> disadvantage;  // the attack was rolled with it
  std::optional<bool> source_able;   // of the effect that has this rule
  std::optional<bool> other_is_self;
  RK_FIELDS(Requirement, situation, bloodied, able, unless_under, first_round, melee, advantage,
            magical, other_up_to, other_is, other_is_not, other_has, other_hp_at_most,
            other_is_wounded, other_is_held, other_is_source, other_hp_above, against, attack_is,
            disadvantage, source_able, other_is_self)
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
        critical_from, // an attack that shows `amount` or more is a critical hit
        rerolls_ones,  // a d20 that shows 1 is rolled again, once
        // On damage, of `damage_types` or else of all:
        resistance,
        immunity,
        vulnerability,
        absorption,    // it heals instead
        damage,        // the bearer's hits add `amount`, of the first of `damage_types`
        evasion,       // a save of `abilities` for half takes none, and a failure half
        fortitude,     // at 0 HP, a CON save of `amount` plus the damage leaves 1, but for a
                       // critical hit or `damage_types`
        marked,        // hits on the bearer add `amount`, as `damage` does
        half_damage,   // the bearer's hits deal half
        reduction,     // takes `amount` off, once a turn
        shared_damage, // the effect's source takes as much as the bearer
        death_ward,    // a fall to 0 HP stops at 1
        critical_dice, // the bearer's critical hits roll `amount` more of the first die
        rerolls_low_damage, // its damage dice that show `amount` or less are rolled again, once
        raises_low_damage,  // they show at least `amount`
        best_damage,   // its hits roll their own dice twice, and take the better
        graze,         // its misses deal `amount`
        halves_hit,    // a hit on the bearer deals half
        healing,       // its spells that take a slot heal `amount` more, plus the slot's level
        // Against attacks:
        decoys,        // `amount` images, each of which takes a hit on a d6 of 3 or more
        lures,         // `amount` images, which draw an attack by one d20 for them all
        ward,          // an attacker must first make a save of `abilities`
        off_field,     // the bearer can't be aimed at
        // Others:
        ac,            // adds `amount`
        base_ac,       // `amount` plus the modifier of `abilities`, if that is more than its own
        min_ac,        // at least `amount`, with all else counted
        condition_immunity, // to `conditions`, and those that it has do nothing
        spell_immunity,     // to the spells of `names`
        max_healing,   // healing dice show their highest
        no_max_hp_loss,
        no_bonus_actions,
        no_spells,
        no_verbal_spells,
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
  Conditions conditions;
  Few<Name> names;                    // skills that narrow a check, or spells
  std::optional<bool> once_per_turn;  // for `damage` and `best_damage`
  // A bonus or advantage that waits until its owner readies it, or takes it after a miss or a
  // failed save. Advantage is then a new roll, plus `amount`. A trait's costs a use of its counter.
  std::optional<bool> held;
  RK_FIELDS(Modifier, kind, tests, abilities, amount, damage_types, when, once, conditions, names,
            once_per_turn, held)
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
        hit_in_melee, falls, ends)

// Its place among the steps of a spell, from 0.
using StepIndex = Int<0, limits::rule_parts - 1>;

// What an effect does to its bearer, or a zone to its members: "1d6 fire as its turn starts".
struct Trigger {
  Moment on = Moment::turn_start;
  Few<Harm> damage;
  std::optional<SaveTerms> save;  // against that damage
  std::optional<DiceText> healing;
  std::optional<DiceText> temp_hp;
  std::optional<StepIndex> step;  // of the spell that made it, in place of the four above
  std::optional<bool> at_attacker;
  std::optional<bool> once_per_turn;  // for each member of a zone
  RK_FIELDS(Trigger, on, damage, save, healing, temp_hp, step, at_attacker, once_per_turn)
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
  std::optional<Remark> text;                  // what no figure here counts, such as speed
  std::optional<bool> ends_on_harm_by_source;  // or by its side
  std::optional<bool> ends_on_attack;          // by the bearer, or as it casts a spell
  std::optional<bool> ends_on_leaving;         // the zone of its spell
  std::optional<Ability> escape_save;          // in place of a check against `escape_dc`
  std::optional<bool> takes_three_saves;       // three made end it, and three failed settle it
  std::optional<bool> ends_on_collapse;        // as its bearer falls, or is incapacitated
  RK_FIELDS(EffectRules, conditions, modifiers, triggers, escape_dc, ends_on_damage,
            ends_on_long_rest, worsens, text, ends_on_harm_by_source, ends_on_attack,
            ends_on_leaving, escape_save, takes_three_saves, ends_on_collapse)
};

}  // namespace rk
