#pragma once

#include "core/topics/topic.hpp"

namespace rk {

// No two combatants share a name. Names that players see are numbered ("Goblin 2") from what
// players see alone. Secret names are lettered ("Goblin B"), and give way when the two collide.

struct RenameCombatant {
  CombatantId combatant_id;
  Name name;
  RK_FIELDS(RenameCombatant, combatant_id, name)
};

// Players see the cover name in place of the true one.
struct SetCoverName {
  CombatantId combatant_id;
  Nullable<Name> value;
  RK_FIELDS(SetCoverName, combatant_id, value)
};

struct CombatantRenamed {
  CombatantId combatant_id;
  std::string name;
  std::optional<std::string> lettered_from;
  RK_FIELDS(CombatantRenamed, combatant_id, name, lettered_from)
};

struct CoverNameSet {
  CombatantId combatant_id;
  std::optional<std::string> cover_name;
  RK_FIELDS(CoverNameSet, combatant_id, cover_name)
};

namespace seen {

struct CombatantRenamed {
  CombatantId combatant_id;
  RK_FIELDS(CombatantRenamed, combatant_id)
};

}  // namespace seen

struct NamesTopic {
  using Commands = Types<RenameCombatant, SetCoverName>;
  using Events = Types<CombatantRenamed, CoverNameSet>;
  using Seen = Types<seen::CombatantRenamed>;
};

Decision decide(Draft& draft, const Combatant& target, const RenameCombatant& command);
Accepted decide(Draft& draft, const Combatant& target, const SetCoverName& command);

void evolve(Combatant& combatant, const CombatantRenamed& event);
void evolve(Combatant& combatant, const CoverNameSet& event);

void report(Reporter& viewer, const CombatantRenamed& event);
void report(Reporter& viewer, const CoverNameSet& event);

// Names a combatant that is about to be added. One of several always gets a number or letter.
void name_newcomer(Draft& draft, Combatant& newcomer, const std::string& stem, bool one_of_several);

// Gives a name fit for players to a combatant that was just revealed or lost its cover.
void publish_name(Draft& draft, const CombatantId& id);

}  // namespace rk
