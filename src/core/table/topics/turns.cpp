#include "core/table/topics/turns.hpp"

#include "core/table/draft.hpp"
#include "core/table/turn_order.hpp"
#include "core/view/report.hpp"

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

Decision set_turn(Draft& table, Turn turn) {
  if (turn.actual && !table.combatant(turn.actual->active_id).hidden) turn.shown = turn.actual;
  if (turn == table.game().turn) return {};
  return table.emit(TurnChanged{std::move(turn)});
}

Decision begin_turn(Draft& table, const TurnMarker& marker, std::optional<TurnMarker> shown) {
  const auto& next = table.combatant(marker.active_id);
  if (next.hidden && next.reveals_on_turn) reveal(table, marker.active_id);
  return set_turn(table, {.actual = marker, .shown = std::move(shown)});
}

Result<TurnMarker> neighbouring_turn(const Draft& table, const std::optional<CombatantId>& from,
                                     Direction direction) {
  const auto& now = table.game().turn.actual;
  if (!now) return reject(Code::conflict, "Combat hasn't started");
  const auto& active = table.combatant(now->active_id);
  if (from && *from != active.id) {
    return reject(Code::conflict, "The turn has already moved to {}", active.name);
  }
  const auto marker = step(table.game(), &active, now->round, direction);
  if (!marker || marker->round < 1) return reject(Code::conflict, "This is the first turn");
  return *marker;
}

}  // namespace

Decision decide(Draft& table, const StartCombat& /*command*/) {
  if (table.game().turn.actual) return reject(Code::conflict, "Combat has already started");
  const auto first = step(table.game(), nullptr, 1, Direction::forward);
  if (!first) return reject(Code::conflict, "Add a combatant before starting combat");
  return begin_turn(table, *first, std::nullopt);
}

Decision decide(Draft& table, const NextTurn& command) {
  const auto next = neighbouring_turn(table, command.from, Direction::forward);
  if (!next) return next.error();
  return begin_turn(table, *next, table.game().turn.shown);
}

// Going back moves the marker and nothing else.
Decision decide(Draft& table, const PreviousTurn& command) {
  const auto previous = neighbouring_turn(table, command.from, Direction::back);
  if (!previous) return previous.error();
  return set_turn(table, {.actual = *previous, .shown = table.game().turn.shown});
}

// Out of turn it does nothing. A rejection would tell a player that a hidden combatant is acting.
Decision decide(Draft& table, const Combatant& target, const EndTurn& /*command*/) {
  const auto& now = table.game().turn.actual;
  if (!now || now->active_id != target.id) return {};
  return decide(table, NextTurn{});
}

Decision decide(Draft& table, const EndCombat& /*command*/) { return set_turn(table, {}); }

// To players, hiding is removal. Their marker moves on as if no hidden combatant existed.
void settle_turn(Draft& table, const Combatant& changed) {
  auto turn = table.game().turn;
  const auto* now = table.game().combatants.find(changed.id);
  if ((!now || now->hidden) && turn.shown && turn.shown->active_id == changed.id) {
    turn.shown =
        step(table.game(), &changed, turn.shown->round, Direction::forward, Among::those_in_sight);
  }
  if (!now && turn.actual && turn.actual->active_id == changed.id) {
    turn.actual = step(table.game(), &changed, turn.actual->round, Direction::forward);
    if (turn.actual) {
      begin_turn(table, *turn.actual, turn.shown);
      return;
    }
  }
  set_turn(table, turn);
}

void evolve(Game& game, const TurnChanged& event) { game.turn = event.turn; }

void report(Report& viewer, const TurnChanged& event) {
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
