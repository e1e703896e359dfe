#pragma once

#include <optional>
#include <string>

#include "core/types/ids.hpp"
#include "core/vocabulary/damage.hpp"

namespace rk {

RK_ENUM(Edge, start, end)

// That edge of that combatant's next turn to begin.
struct Until {
  CombatantId combatant_id;
  Edge edge = Edge::start;
  RK_FIELDS(Until, combatant_id, edge)
};

struct Expiry {
  Until until;
  int turns_to_begin = 1;  // of that combatant's, before the edge counts
  std::optional<int> rounds_shown;
  bool is_inherited = false;  // from a removed combatant, which players may never have seen
  RK_FIELDS(Expiry, until, turns_to_begin, rounds_shown, is_inherited)
};

// Is asked for as each of the bearer's turns ends.
struct SaveToEnd {
  Ability ability = Ability::STR;
  DifficultyClass dc;
  RK_FIELDS(SaveToEnd, ability, dc)
};

// A condition, a named effect ("Bless"), or both ("Hold Person", paralyzed). A combatant has one
// open and one secret effect of a name at most, so applying one again replaces it.
struct Effect {
  std::string name;  // a bare condition's is the condition's own
  std::optional<Condition> condition;
  std::optional<int> level;  // of exhaustion
  std::optional<Expiry> expiry;
  std::optional<SaveToEnd> save_to_end;
  std::optional<CombatantId> concentration_of;
  bool secret = false;
  // It is over, but players see it until a turn begins that they can see.
  bool lapsed = false;
  RK_FIELDS(Effect, name, condition, level, expiry, save_to_end, concentration_of, secret, lapsed)

  bool is_same_as(const Effect& other) const {
    return name == other.name && secret == other.secret;
  }
};

}  // namespace rk
