#include "core/topics/turns.hpp"

#include "core/table/turn_order.hpp"
#include "core/topics/draft.hpp"
#include "core/topics/durations.hpp"
#include "core/topics/report.hpp"

namespace rk {
namespace {

enum class Among : unsigned char { everyone, those_in_sight };

// Those who are out of the fight are skipped, unless nobody else is left.
std::optional<TurnMarker> step(const Game& game, const Combatant* from, int round,
                               Direction direction, Among among = Among::everyone) {
  const auto counts = [&](const Combatant& each) {
    return among == Among::everyone || !each.hidden;
  };
  auto next = next_in_order(game, from, direction, [&](const Combatant& each) {
    return counts(each) && !is_out_of_the_fight(each);
  });
  if (!next.combatant) next = next_in_order(game, from, direction, counts);
  if (!next.combatant) return std::nullopt;
  return TurnMarker{round + (next.wraps ? static_cast<int>(direction) : 0), next.combatant->id};
}

Accepted set_turn(Draft& draft, Turn turn) {
  const bool is_hidden = turn.actual && draft.combatant(turn.actual->active_id).hidden;
  if (turn.actual && !is_hidden) turn.shown = turn.actual;
  if (turn != draft.game().turn) draft.emit(TurnChanged{std::move(turn)});
  if (!is_hidden) release_held_back(draft);
  return {};
}

// Walks on from `from` to the next combatant who can act. Durations run out on the fallen that it
// passes, as if they had taken their turns.
TurnMarker walk_on(Draft& draft, std::optional<Combatant> from, int round) {
  const auto anyone = [](const Combatant& /*each*/) { return true; };
  const bool are_all_out =
      std::ranges::all_of(draft.game().combatants,
                          [](const Shared<Combatant>& each) { return is_out_of_the_fight(*each); });
  for (;;) {
    auto next = next_in_order(draft.game(), from ? &*from : nullptr, Direction::forward, anyone);
    if (next.wraps) ++round;
    if (next.wraps && draft.game().settings.rerolls_initiative) {
      roll_initiative_for(draft, anyone);
      next = next_in_order(draft.game(), nullptr, Direction::forward, anyone);
    }
    from = *next.combatant;
    if (are_all_out || !is_out_of_the_fight(*from)) return {round, from->id};
    pass_edge(draft, {from->id, Edge::start});
    pass_edge(draft, {from->id, Edge::end});
  }
}

Accepted begin_turn(Draft& draft, const TurnMarker& marker, std::optional<TurnMarker> shown) {
  const auto& id = marker.active_id;
  if (draft.combatant(id).hidden && draft.combatant(id).reveals_on_turn) reveal(draft, id);
  pass_edge(draft, {id, Edge::start});
  set_turn(draft, {.actual = marker, .shown = std::move(shown)});
  refill(draft, id, Refill::turn);
  roll_recharges(draft, id);
  return {};
}

Result<TurnMarker> current_turn(const Draft& draft, const std::optional<CombatantId>& believed) {
  const auto& now = draft.game().turn.actual;
  if (!now) return reject(Code::conflict, "Combat hasn't started");
  if (believed && *believed != now->active_id) {
    return reject(Code::conflict, "The turn has already moved to {}",
                  draft.combatant(now->active_id).name);
  }
  return *now;
}

// The next turn, if it has begun before and the DM stepped back from it.
std::optional<TurnMarker> turn_to_retrace(const Game& game, const TurnMarker& now) {
  const auto& furthest = game.turn.furthest;
  const auto* last = furthest ? game.combatants.find(furthest->active_id) : nullptr;
  if (!last) return std::nullopt;
  auto next = step(game, game.combatants.find(now.active_id), now.round, Direction::forward);
  if (!next || next->round > furthest->round) return std::nullopt;
  const bool is_past =
      next->round == furthest->round && goes_before(*last, *game.combatants.at(next->active_id));
  return is_past ? std::nullopt : next;
}

}  // namespace

Decision decide(Draft& draft, const StartCombat& /*command*/) {
  if (draft.game().turn.actual) return reject(Code::conflict, "Combat has already started");
  if (draft.game().combatants.size() == 0) {
    return reject(Code::conflict, "Add a combatant before starting combat");
  }

  return begin_turn(draft, walk_on(draft, std::nullopt, 1), std::nullopt);
}

Decision decide(Draft& draft, const NextTurn& command) {
  const auto now = current_turn(draft, command.from);
  if (!now) return now.error();
  if (const auto again = turn_to_retrace(draft.game(), *now)) {
    const auto& [actual, shown, furthest] = draft.game().turn;
    return set_turn(draft, {again, shown, again == furthest ? std::nullopt : furthest});
  }
  pass_edge(draft, {now->active_id, Edge::end});
  ask_for_saves_to_end(draft, now->active_id);
  const auto next = walk_on(draft, draft.combatant(now->active_id), now->round);
  return begin_turn(draft, next, draft.game().turn.shown);
}

// Going back, and forward again, moves only the marker. Undo takes back what a turn's start did.
Decision decide(Draft& draft, const PreviousTurn& command) {
  const auto now = current_turn(draft, command.from);
  if (!now) return now.error();
  const auto previous =
      step(draft.game(), &draft.combatant(now->active_id), now->round, Direction::back);
  if (!previous || previous->round < 1) return reject(Code::conflict, "This is the first turn");
  const auto& turn = draft.game().turn;
  return set_turn(draft, {previous, turn.shown, turn.furthest.value_or(*now)});
}

// Out of turn it does nothing. A rejection would tell a player that a hidden combatant is acting.
Decision decide(Draft& draft, const Combatant& target, const EndTurn& /*command*/) {
  const auto& now = draft.game().turn.actual;
  if (!now || now->active_id != target.id) return {};
  return decide(draft, NextTurn{});
}

// Time runs on after a fight, so whatever had a minute or less to go is over.
Accepted decide(Draft& draft, const EndCombat& /*command*/) {
  if (!draft.game().turn.actual) return {};
  set_turn(draft, {});
  end_effects(draft, [](const Combatant& /*bearer*/, const Effect& effect) {
    constexpr int rounds_in_a_minute = 10;
    return effect.expiry && effect.expiry->turns_to_begin <= rounds_in_a_minute;
  });
  const Game ended = draft.game();
  for (const auto& combatant : ended.combatants) refill(draft, combatant->id, Refill::turn);
  withdraw_initiative_requests(draft);
  offer_spoils(draft);
  return {};
}

// To players, hiding is removal. Their marker moves on as if no hidden combatant existed.
void settle_turn(Draft& draft, const Combatant& changed) {
  auto turn = draft.game().turn;
  const auto* now = draft.game().combatants.find(changed.id);
  if ((!now || now->hidden) && turn.shown && turn.shown->active_id == changed.id) {
    turn.shown =
        step(draft.game(), &changed, turn.shown->round, Direction::forward, Among::those_in_sight);
  }
  if (now || !turn.actual || turn.actual->active_id != changed.id) {
    set_turn(draft, turn);
  } else if (draft.game().combatants.size() == 0) {
    decide(draft, EndCombat{});
  } else {
    begin_turn(draft, walk_on(draft, changed, turn.actual->round), turn.shown);
  }
}

void evolve(Game& game, const TurnChanged& event) { game.turn = event.turn; }

void report(Reporter& viewer, const TurnChanged& event) {
  const auto [was, now] = viewer.follow_turn(event.turn);
  if (now == was) return;
  if (!now) {
    viewer.tell(seen::CombatEnded{}, "Combat ends");
    return;
  }
  if (!was) viewer.tell(seen::CombatStarted{}, "Combat starts");
  if (const auto active = viewer.after(now->active_id)) {
    viewer.tell(seen::TurnStarted{now->active_id, now->round}, "{}'s turn", active->name);
  }
}

}  // namespace rk
