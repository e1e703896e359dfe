#pragma once

#include "core/topics/topic.hpp"

namespace rk {

struct SetAc {
  CombatantId combatant_id;
  Nullable<ArmorClass> value;
  RK_FIELDS(SetAc, combatant_id, value)
};

struct AcSet {
  CombatantId combatant_id;
  std::optional<int> ac;
  RK_FIELDS(AcSet, combatant_id, ac)
};

namespace seen {

struct AcSet {
  CombatantId combatant_id;
  RK_FIELDS(AcSet, combatant_id)
};

}  // namespace seen

struct ArmorClassTopic {
  using Commands = Types<SetAc>;
  using Events = Types<AcSet>;
  using Seen = Types<seen::AcSet>;
};

Accepted decide(Draft& draft, const Combatant& target, const SetAc& command);

void evolve(Combatant& combatant, const AcSet& event);

void report(Reporter& viewer, const AcSet& event);

}  // namespace rk
