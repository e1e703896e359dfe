#pragma once

#include "core/table/topic.hpp"

namespace rk {

using Amount = Int<1, limits::hit_points>;

struct SetMaxHp {
  static constexpr auto allowed = Allowed::dm_or_holder;
  CombatantId combatant_id;
  Nullable<Amount> value;
  RK_FIELDS(SetMaxHp, combatant_id, value)
};

struct SetCurrentHp {
  static constexpr auto allowed = Allowed::dm_or_holder;
  CombatantId combatant_id;
  Int<-limits::hit_points, limits::hit_points> value;
  RK_FIELDS(SetCurrentHp, combatant_id, value)
};

struct SetTempHp {
  static constexpr auto allowed = Allowed::dm_or_holder;
  CombatantId combatant_id;
  Int<0, limits::hit_points> value;
  RK_FIELDS(SetTempHp, combatant_id, value)
};

struct ApplyDamage {
  static constexpr auto allowed = Allowed::dm_or_holder;
  CombatantId combatant_id;
  Amount amount;
  std::optional<DamageType> damage_type;
  RK_FIELDS(ApplyDamage, combatant_id, amount, damage_type)
};

struct ApplyHealing {
  static constexpr auto allowed = Allowed::dm_or_holder;
  CombatantId combatant_id;
  Amount amount;
  RK_FIELDS(ApplyHealing, combatant_id, amount)
};

struct HitPointsSet {
  CombatantId combatant_id;
  std::optional<HitPoints> hit_points;
  RK_FIELDS(HitPointsSet, combatant_id, hit_points)
};

struct DamageApplied {
  CombatantId combatant_id;
  int amount = 0;
  std::optional<DamageType> damage_type;
  int temp_hp_after = 0;
  int hp_after = 0;
  RK_FIELDS(DamageApplied, combatant_id, amount, damage_type, temp_hp_after, hp_after)
};

struct HealingApplied {
  CombatantId combatant_id;
  int amount = 0;
  int hp_after = 0;
  RK_FIELDS(HealingApplied, combatant_id, amount, hp_after)
};

namespace seen {

struct HitPointsSet {
  CombatantId combatant_id;
  RK_FIELDS(HitPointsSet, combatant_id)
};

struct DamageApplied {
  CombatantId combatant_id;
  std::optional<int> amount;
  std::optional<DamageType> damage_type;
  RK_FIELDS(DamageApplied, combatant_id, amount, damage_type)
};

struct HealingApplied {
  CombatantId combatant_id;
  std::optional<int> amount;
  RK_FIELDS(HealingApplied, combatant_id, amount)
};

}  // namespace seen

struct HitPointsTopic {
  using Commands = Types<SetMaxHp, SetCurrentHp, SetTempHp, ApplyDamage, ApplyHealing>;
  using Events = Types<HitPointsSet, DamageApplied, HealingApplied>;
  using Seen = Types<seen::HitPointsSet, seen::DamageApplied, seen::HealingApplied>;
};

Decision decide(Draft& table, const Combatant& target, const SetMaxHp& command);
Decision decide(Draft& table, const Combatant& target, const SetCurrentHp& command);
Decision decide(Draft& table, const Combatant& target, const SetTempHp& command);
Decision decide(Draft& table, const Combatant& target, const ApplyDamage& damage);
Decision decide(Draft& table, const Combatant& target, const ApplyHealing& healing);

void evolve(Combatant& combatant, const HitPointsSet& event);
void evolve(Combatant& combatant, const DamageApplied& event);
void evolve(Combatant& combatant, const HealingApplied& event);

void report(Report& viewer, const HitPointsSet& event);
void report(Report& viewer, const DamageApplied& event);
void report(Report& viewer, const HealingApplied& event);

}  // namespace rk
