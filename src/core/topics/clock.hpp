#pragma once

#include "core/topics/topic.hpp"

// The turn clock. Each combatant's turn starts once and ends once in a round, wherever the marker
// goes, and all that keeps time hangs on those two edges.
namespace rk {

struct TurnsTakenSet {
  CombatantId combatant_id;
  TurnsTaken turns;
  RK_FIELDS(TurnsTakenSet, combatant_id, turns)
};

struct ClockTopic {
  using Commands = Types<>;
  using Events = Types<TurnsTakenSet>;
  using Seen = Types<>;
};

void evolve(Combatant& combatant, const TurnsTakenSet& event);
void report(Reporter& viewer, const TurnsTakenSet& event);

// Legendary actions, the reaction and recharges. They come once the marker is there, so that the
// log has them under their own turn.
void refresh_for_turn(Draft& draft, const TurnMarker& turn, bool is_new);

// The marker comes to this turn, or leaves it.
bool start_turn(Draft& draft, const TurnMarker& turn);  // returns whether it is the first time
void end_turn(Draft& draft, const TurnMarker& turn);

// For one who is out of the fight: durations run out as if it had taken the turn.
void skip_turn(Draft& draft, const TurnMarker& turn);

// Ends the turns that the marker has left behind without passing their end, as after a reorder.
void end_turns_before(Draft& draft, const TurnMarker& marker);

// After the marker has gone back, legendary uses and reactions are those of that time.
void rewind_allowances(Draft& draft, const TurnMarker& marker);

// A fight that format 1 began knew only how far its marker had come.
void adopt_old_fight(Draft& draft);

}  // namespace rk
