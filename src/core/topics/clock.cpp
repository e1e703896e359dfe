#include "core/topics/clock.hpp"

#include "core/table/turn_order.hpp"
#include "core/topics/draft.hpp"
#include "core/topics/durations.hpp"
#include "core/topics/triggers.hpp"

namespace rk {
namespace {

constexpr int rounds_of_allowance_kept = 4;

TurnsTaken turns_of(const Combatant& combatant) { return combatant.turns.value_or(TurnsTaken{}); }

bool is_behind(const Game& game, const Combatant& combatant, int round, const TurnMarker& marker) {
  if (round != marker.round) return round < marker.round;
  return goes_before(combatant, *game.combatants.at(marker.active_id));
}

// Puts away what was spent since one turn's start, and brings out what was spent since another's.
void use_allowance_of(Draft& draft, const CombatantId& id, int round, TurnsTaken& turns) {
  if (turns.allowance_round == round) return;
  auto& others = turns.other_allowances;
  if (const auto spent = allowance_spent(draft.combatant(id)); spent != TurnAllowance{})
    others.push_back({turns.allowance_round, spent});
  const auto kept = std::ranges::find(others, round, &SpentInRound::round);
  set_allowance_spent(draft, id, kept == others.end() ? TurnAllowance{} : kept->spent);
  std::erase_if(others, [&](const SpentInRound& each) {
    return each.round == round || each.round < round - rounds_of_allowance_kept;
  });
  turns.allowance_round = round;
}

void save_turns(Draft& draft, const CombatantId& id, TurnsTaken turns) {
  if (turns != turns_of(draft.combatant(id))) draft.emit(TurnsTakenSet{id, std::move(turns)});
}

void fire_at(Draft& draft, const TurnMarker& turn, Moment moment) {
  draft.passing = turn;
  fire_triggers(draft, {moment, turn.active_id});
  draft.passing.reset();
}

void fire_owed_ends(Draft& draft) {
  std::vector<Shared<Combatant>> owing;
  std::ranges::copy_if(draft.game().combatants, std::back_inserter(owing), [](const auto& each) {
    return each->turns && each->turns->owes_end_triggers;
  });
  for (const auto& each : owing) {
    auto turns = turns_of(draft.combatant(each->id));
    turns.owes_end_triggers = false;
    save_turns(draft, each->id, turns);
    fire_at(draft, {turns.ended_round, each->id}, Moment::turn_end);
  }
}

// Returns whether the edge is new, and not one that the marker retraces.
bool reach(Draft& draft, const TurnMarker& turn, Edge edge, TurnsTaken& turns) {
  int& reached = edge == Edge::start ? turns.started_round : turns.ended_round;
  const bool is_new = turn.round > reached;
  reached = std::max(reached, turn.round);
  // A turn that was jumped over has no end either.
  if (edge == Edge::start) turns.ended_round = std::max(turns.ended_round, turn.round - 1);
  count_down(draft, {{turn.active_id, edge}, turn.round, is_new});
  return is_new;
}

}  // namespace

bool start_turn(Draft& draft, const TurnMarker& turn) {
  const auto& id = turn.active_id;
  auto turns = turns_of(draft.combatant(id));
  if (turns.ended_round < turns.started_round && turns.started_round < turn.round)
    end_turn(draft, {turns.started_round, id});
  if (!draft.combatant(id).hidden) fire_owed_ends(draft);
  turns = turns_of(draft.combatant(id));
  if (turn.round > turns.started_round) fire_at(draft, turn, Moment::turn_start);
  const bool is_new = reach(draft, turn, Edge::start, turns);
  save_turns(draft, id, std::move(turns));
  return is_new;
}

void refresh_for_turn(Draft& draft, const TurnMarker& turn, bool is_new) {
  const auto& id = turn.active_id;
  auto turns = turns_of(draft.combatant(id));
  use_allowance_of(draft, id, turn.round, turns);
  save_turns(draft, id, std::move(turns));
  if (is_new) roll_recharges(draft, id);
}

void end_turn(Draft& draft, const TurnMarker& turn) {
  auto turns = turns_of(draft.combatant(turn.active_id));
  // The marker may have stepped back onto a turn that never started.
  if (turns.started_round < turn.round) return;
  if (turn.round > turns.ended_round && has_triggers(draft, {Moment::turn_end, turn.active_id})) {
    // What players will see must come with the move of their marker, even if a hidden turn is next.
    turns.owes_end_triggers = !draft.combatant(turn.active_id).hidden;
    if (!turns.owes_end_triggers) fire_at(draft, turn, Moment::turn_end);
  }
  const bool is_new = reach(draft, turn, Edge::end, turns);
  save_turns(draft, turn.active_id, std::move(turns));
  if (is_new) ask_for_saves_to_end(draft, turn.active_id);
}

void skip_turn(Draft& draft, const TurnMarker& turn) {
  auto turns = turns_of(draft.combatant(turn.active_id));
  for (const auto edge : {Edge::start, Edge::end}) reach(draft, turn, edge, turns);
  save_turns(draft, turn.active_id, std::move(turns));
}

void end_turns_before(Draft& draft, const TurnMarker& marker) {
  std::vector<Shared<Combatant>> open;
  for (const auto& each : draft.game().combatants) {
    if (!each->turns || each->turns->ended_round >= each->turns->started_round) continue;
    if (is_behind(draft.game(), *each, each->turns->started_round, marker)) open.push_back(each);
  }
  std::ranges::sort(open,
                    [](const auto& one, const auto& other) { return goes_before(*one, *other); });
  for (const auto& each : open) end_turn(draft, {each->turns->started_round, each->id});
}

void rewind_allowances(Draft& draft, const TurnMarker& marker) {
  std::vector<TurnMarker> rewound;
  const auto& active = draft.combatant(marker.active_id);
  for (const auto& each : draft.game().combatants) {
    if (!each->turns || each->turns->allowance_round < marker.round) continue;
    // A player would see their reaction change while their marker stands still.
    if (active.hidden && draft.lobby().holder_of(each->id)) continue;
    const int round = goes_before(active, *each) ? marker.round - 1 : marker.round;
    if (each->turns->allowance_round > round) rewound.push_back({round, each->id});
  }
  for (const auto& [round, id] : rewound) {
    auto turns = turns_of(draft.combatant(id));
    use_allowance_of(draft, id, round, turns);
    save_turns(draft, id, std::move(turns));
  }
}

void adopt_old_fight(Draft& draft) {
  const Game start = draft.game();
  auto turn = start.turn;
  if (!turn.actual || turn.latest_round) return;
  const bool has_stepped_back = turn.furthest && start.combatants.find(turn.furthest->active_id);
  const auto furthest = has_stepped_back ? *turn.furthest : *turn.actual;
  for (const auto& each : start.combatants) {
    auto turns = turns_of(*each);
    turns.ended_round =
        furthest.round - (is_behind(start, *each, furthest.round, furthest) ? 0 : 1);
    turns.started_round = each->id == furthest.active_id ? furthest.round : turns.ended_round;
    turns.allowance_round = turns.started_round;
    save_turns(draft, each->id, std::move(turns));
  }
  turn.furthest.reset();
  turn.latest_round = furthest.round;
  draft.emit(TurnChanged{std::move(turn)});
}

void evolve(Combatant& combatant, const TurnsTakenSet& event) { combatant.turns = event.turns; }

// The marker is what is told.
void report(Reporter& /*viewer*/, const TurnsTakenSet& /*event*/) {}

}  // namespace rk
