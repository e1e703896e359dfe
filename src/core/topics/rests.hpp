#pragma once

#include "core/topics/topic.hpp"

namespace rk {

struct SetSpellSlots {
  static constexpr auto allowed = Allowed::dm_or_holder;
  CombatantId combatant_id;
  Int<1, 9> level;
  Int<0, 9> left;
  RK_FIELDS(SetSpellSlots, combatant_id, level, left)
};

// Counts from what is left when it arrives, so two taps are two slots.
struct ChangeSpellSlots {
  static constexpr auto allowed = Allowed::dm_or_holder;
  CombatantId combatant_id;
  Int<1, 9> level;
  Int<-9, 9> by;
  RK_FIELDS(ChangeSpellSlots, combatant_id, level, by)
};

struct SpendHitDie {
  static constexpr auto allowed = Allowed::dm_or_holder;
  CombatantId combatant_id;
  std::optional<Int<1, 12>> roll;   // a die rolled at the table
  std::optional<Int<4, 12>> sides;  // by default the largest that is left
  RK_FIELDS(SpendHitDie, combatant_id, roll, sides)
};

// Gives back what returns on a short rest. Each player then spends their own hit dice.
struct ShortRest {
  std::optional<StepId> after_step_id;
  RK_FIELDS(ShortRest, after_step_id)
};

struct LongRest {
  std::optional<StepId> after_step_id;
  RK_FIELDS(LongRest, after_step_id)
};

struct SpellSlotsSet {
  CombatantId combatant_id;
  Int<1, 9> level;
  int spent = 0;
  int left = 0;
  RK_FIELDS(SpellSlotsSet, combatant_id, level, spent, left)
};

struct HitDiceSet {
  CombatantId combatant_id;
  int spent = 0;
  std::vector<int> sides_spent;
  RK_FIELDS(HitDiceSet, combatant_id, spent, sides_spent)
};

// All its spell slots are back.
struct Recovered {
  CombatantId combatant_id;
  int hit_dice_spent = 0;
  std::vector<int> sides_spent;
  RK_FIELDS(Recovered, combatant_id, hit_dice_spent, sides_spent)
};

struct Rested {
  static constexpr bool only_tells = true;
  bool is_long = false;
  RK_FIELDS(Rested, is_long)
};

namespace seen {

struct SpellSlotsSet {
  CombatantId combatant_id;
  int level = 1;
  int left = 0;
  RK_FIELDS(SpellSlotsSet, combatant_id, level, left)
};

struct Rested {
  bool is_long = false;
  RK_FIELDS(Rested, is_long)
};

}  // namespace seen

struct RestsTopic {
  using Commands = Types<SetSpellSlots, SpendHitDie, ShortRest, LongRest, ChangeSpellSlots>;
  using Events = Types<SpellSlotsSet, HitDiceSet, Recovered, Rested>;
  using Seen = Types<seen::SpellSlotsSet, seen::Rested>;
};

Decision decide(Draft& draft, const Combatant& target, const SetSpellSlots& command);
Decision decide(Draft& draft, const Combatant& target, const ChangeSpellSlots& command);
Decision decide(Draft& draft, const Combatant& target, const SpendHitDie& command);
Decision decide(Draft& draft, const ShortRest& command);
Decision decide(Draft& draft, const LongRest& command);

void evolve(CharacterRecord& record, const SpellSlotsSet& event);
void evolve(CharacterRecord& record, const HitDiceSet& event);
void evolve(CharacterRecord& record, const Recovered& event);

void report(Reporter& viewer, const SpellSlotsSet& event);
void report(Reporter& viewer, const HitDiceSet& event);
void report(Reporter& viewer, const Recovered& event);
void report(Reporter& viewer, const Rested& event);

Accepted heal_overnight(Draft& draft, const CombatantId& id);

}  // namespace rk
