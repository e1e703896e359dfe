#pragma once

#include "core/vocabulary/creature.hpp"
#include "core/vocabulary/scaled.hpp"

// The words for spells. A spell's steps become features once a caster and a slot are known.
namespace rk {

using SpellLevel = Int<0, limits::spell_level>;

RK_ENUM(SaveAdvantage, always, if_fighting)

struct SpellSave {
  Ability ability = Ability::DEX;
  std::optional<bool> half_on_success;
  std::optional<DifficultyClass> dc;       // absent for the caster's
  std::optional<bool> spares_the_willing;  // the caster's own side makes none
  std::optional<SaveAdvantage> advantage;
  RK_FIELDS(SpellSave, ability, half_on_success, dc, spares_the_willing, advantage)
};

// Shared healing fills the targets in order. A pool covers those with the fewest hit points, and
// only they are affected. `max_hp` lasts as long as the step's first effect. `slot` gives back
// one spent slot of that level, and `uses` so many of a counter.
RK_ENUM(BoonKind, healing, shared_healing, temp_hp, max_hp, hp_pool, slot, uses)

// An amount that is rolled once for all targets.
struct Boon {
  BoonKind kind = BoonKind::healing;
  Scaled amount;
  std::optional<Name> counter;
  std::optional<bool> up_to_half;  // shared healing stops at half of each one's maximum
  RK_FIELDS(Boon, kind, amount, counter, up_to_half)
};

// An attack, a save, or neither, and what follows. With both, the save follows a hit.
struct SpellStep {
  std::optional<bool> is_later;  // casting leaves it to a trigger, or to `again`
  std::optional<bool> first_target_only;
  std::optional<Requirement> requirement;  // other targets are unaffected
  std::optional<AttackKind> attack;
  std::optional<bool> with_weapon;  // its dice and type are added
  std::optional<bool> half_on_miss;
  std::optional<SpellSave> save;
  Few<Scaled> damage;
  std::optional<Boon> boon;
  Few<Rider> riders;
  std::optional<Scaled> modifier_amount;  // for the bonuses of its effects that state none
  std::optional<Ability> end_save;  // for effects that repeat a save; by default the step's own
  RK_FIELDS(SpellStep, is_later, first_target_only, requirement, attack, with_weapon, half_on_miss,
            save, damage, boon, riders, modifier_amount, end_save)
};

// Projectiles are aimed one by one. An area takes any who are in it, who may be none.
RK_ENUM(SpellAim, self, targets, projectiles, area)

// A mark leaves its old target. A zone comes to hold just the targets, and `zone_onto` sets off
// what it does to those who enter.
RK_ENUM(Moving, mark, zone, zone_onto)

// Using it on a later turn, without a slot.
struct Again {
  FeatureKind kind = FeatureKind::action;  // `trait` costs nothing
  SpellAim aim = SpellAim::targets;
  std::optional<Scaled> count;
  Few<StepIndex> steps;
  std::optional<Moving> moves;
  std::optional<bool> by_target;
  std::optional<bool> picks_form;  // afresh each time
  std::optional<bool> ends_spell;
  RK_FIELDS(Again, kind, aim, count, steps, moves, by_target, picks_form, ends_spell)
};

// So many creatures of up to this challenge rating, from this slot up.
struct Troop {
  SpellLevel from_slot;
  Name cr;
  Int<1, limits::summoned_at_once> count;
  RK_FIELDS(Troop, from_slot, cr, count)
};

// The strongest shape, from this level of its user.
struct ShapeLimit {
  Int<1, limits::level> from;
  Name cr;
  RK_FIELDS(ShapeLimit, from, cr)
};

// What may be summoned, or with no troops, what shape may be taken.
struct CreatureChoice {
  Few<Name> types;        // with none, only `usual` ones will do
  Few<CreatureId> usual;  // the first is the default
  List<Troop, limits::list_items> troops;
  std::optional<bool> rolls_initiative;  // where otherwise they follow the caster
  Few<ShapeLimit> shape_limits;          // rising; with none, the bearer's own level or challenge
  RK_FIELDS(CreatureChoice, types, usual, troops, rolls_initiative, shape_limits)
};

// One way to cast a spell. Where there are several, their names are its options.
struct SpellForm {
  std::optional<Name> name;
  SpellAim aim = SpellAim::self;
  std::optional<Scaled> count;  // of targets or projectiles; absent for any number
  Few<SpellStep> steps;
  Few<Trigger> zone;  // with any, the targets are the first members of a zone
  std::optional<Again> again;
  std::optional<CreatureChoice> creatures;
  RK_FIELDS(SpellForm, name, aim, count, steps, zone, again, creatures)
};

struct SpellDuration {
  std::optional<SpellLevel> from_slot;
  std::optional<Int<1, limits::rounds>> rounds;  // absent for until it is ended
  std::optional<bool> concentration;
  RK_FIELDS(SpellDuration, from_slot, rounds, concentration)
};

// When it is offered, or can ride on an attack. `missed` is for a held die, and for no spell.
RK_ENUM(SpellTrigger, hit, damaged, sees_spell, after_melee_hit, after_weapon_hit, before_attack,
        missed)

struct Spell {
  Name name;
  SpellLevel level;
  std::optional<Edition> edition;  // absent for both
  std::optional<Name> source;
  std::optional<Name> school;
  List<Name, limits::list_items> classes;  // by id
  FeatureKind kind = FeatureKind::action;
  std::optional<Name> casting_time;  // where it takes longer than a turn
  std::optional<SpellTrigger> trigger;
  std::optional<Name> range;
  std::optional<Name> area;
  std::optional<Name> components;  // "VSM"
  std::optional<bool> ritual;
  Few<SpellDuration> durations;  // rising by slot; none for an instantaneous spell
  List<SpellForm, limits::list_items> forms;
  std::optional<Prose<limits::creature_text_chars>> text;
  std::optional<bool> is_manual;  // the DM applies part of it, and is shown its text
  std::optional<Remark> note;     // what else the DM is told as it is cast
  std::optional<bool> is_secret;  // players can't look it up, or add it
  RK_FIELDS(Spell, name, level, edition, source, school, classes, kind, casting_time, trigger,
            range, area, components, ritual, durations, forms, text, is_manual, note, is_secret)

  // nullptr for an instantaneous spell.
  const SpellDuration* duration_at(int slot) const {
    const SpellDuration* found = nullptr;
    for (const auto& each : durations) {
      if (slot >= each.from_slot.value_or(0)) found = &each;
    }
    return found;
  }

  bool rides_on_a_hit() const {
    return trigger == SpellTrigger::after_melee_hit || trigger == SpellTrigger::after_weapon_hit;
  }
};

}  // namespace rk
