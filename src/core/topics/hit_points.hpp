#pragma once

#include "core/topics/topic.hpp"

namespace rk {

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

struct HealingApplied {
  CombatantId combatant_id;
  int amount = 0;
  int hp_after = 0;
  RK_FIELDS(HealingApplied, combatant_id, amount, hp_after)
};

// Healing that did nothing, to one who was unhurt or dead. An amendment may yet make it count.
struct HealingWasted {
  static constexpr bool only_tells = true;
  CombatantId combatant_id;
  int amount = 0;
  RK_FIELDS(HealingWasted, combatant_id, amount)
};

namespace seen {

struct HitPointsSet {
  CombatantId combatant_id;
  RK_FIELDS(HitPointsSet, combatant_id)
};

struct HealingApplied {
  CombatantId combatant_id;
  std::optional<int> amount;
  RK_FIELDS(HealingApplied, combatant_id, amount)
};

}  // namespace seen

struct HitPointsTopic {
  using Commands = Types<SetMaxHp, SetCurrentHp, SetTempHp, ApplyHealing>;
  using Events = Types<HitPointsSet, HealingApplied, HealingWasted>;
  using Seen = Types<seen::HitPointsSet, seen::HealingApplied>;
};

Accepted decide(Draft& draft, const Combatant& target, const SetMaxHp& command);
Decision decide(Draft& draft, const Combatant& target, const SetCurrentHp& command);
Decision decide(Draft& draft, const Combatant& target, const SetTempHp& command);
Decision decide(Draft& draft, const Combatant& target, const ApplyHealing& command);

void evolve(Combatant& combatant, const HitPointsSet& event);
void evolve(Combatant& combatant, const HealingApplied& event);

void report(Reporter& viewer, const HitPointsSet& event);
void report(Reporter& viewer, const HealingApplied& event);
void report(Reporter& viewer, const HealingWasted& event);

// For a new sheet. Wounds stay as they are, and a new level doesn't raise the fallen.
HitPoints moved_by(HitPoints hit_points, int gain);

HitPoints with_max(const HitPoints& was, int max);

Accepted set_hit_points(Draft& draft, const Combatant& target, std::optional<HitPoints> value);

Rejection has_no_hit_points(const Draft& draft, const Combatant& target);

}  // namespace rk
