#pragma once

#include "core/topics/topic.hpp"

namespace rk {

// Takes a party member out of the order. It keeps its sheet, its wounds and its seat.
struct SitOut {
  static constexpr auto allowed = Allowed::dm_or_holder;
  CombatantId combatant_id;
  RK_FIELDS(SitOut, combatant_id)
};

// A player may bring back only their own.
struct ReturnToPlay {
  static constexpr auto allowed = Allowed::dm_or_player;
  CombatantId absent_id;
  RK_FIELDS(ReturnToPlay, absent_id)
};

struct SatOut {
  Shared<Combatant> combatant;
  RK_FIELDS(SatOut, combatant)
};

struct Returned {
  Shared<Combatant> combatant;
  RK_FIELDS(Returned, combatant)
};

struct AbsenceTopic {
  using Commands = Types<SitOut, ReturnToPlay>;
  using Events = Types<SatOut, Returned>;
  using Seen = Types<>;
};

Decision decide(Draft& draft, const Combatant& target, const SitOut& command);
Decision decide(Draft& draft, const ReturnToPlay& command);

void evolve(Game& game, const SatOut& event);
void evolve(Game& game, const Returned& event);

void report(Reporter& viewer, const SatOut& event);
void report(Reporter& viewer, const Returned& event);

}  // namespace rk
