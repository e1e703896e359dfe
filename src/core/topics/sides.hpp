#pragma once

#include "core/table/history.hpp"
#include "core/topics/topic.hpp"

namespace rk {

struct SetSide {
  CombatantId combatant_id;
  Side side = Side::foe;
  RK_FIELDS(SetSide, combatant_id, side)
};

// Puts the table's edition of surprise on them. It belongs before initiative is rolled.
struct Surprise {
  CombatantIds combatant_ids;
  RK_FIELDS(Surprise, combatant_ids)
};

struct SideSet {
  CombatantId combatant_id;
  Side side = Side::foe;
  RK_FIELDS(SideSet, combatant_id, side)
};

namespace seen {

struct SideSet {
  CombatantId combatant_id;
  Side side = Side::foe;
  RK_FIELDS(SideSet, combatant_id, side)
};

}  // namespace seen

struct SidesTopic {
  using Commands = Types<SetSide, Surprise>;
  using Events = Types<SideSet>;
  using Seen = Types<seen::SideSet>;
};

Decision decide(Draft& draft, const Combatant& target, const SetSide& command);
Decision decide(Draft& draft, const Surprise& command);

void evolve(Combatant& combatant, const SideSet& event);

void report(Reporter& viewer, const SideSet& event);

}  // namespace rk
