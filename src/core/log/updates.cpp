#include "core/log/updates.hpp"

#include <algorithm>
#include <set>
#include <span>

#include "core/topics/evolve.hpp"
#include "core/view/project.hpp"

namespace rk {
namespace {

bool is_hidden(const State& state, const CombatantId& id) {
  const auto* combatant = state.game.combatants.find(id);
  return combatant && combatant->hidden;
}

// Those that ask for something else now, or have lost a combatant.
std::vector<SeatId> seats_touched(const State& before, const State& after) {
  std::vector<SeatId> seats;
  for (const auto& [id, seat] : after.lobby->seats) {
    const auto was = before.lobby->seats.find(id);
    if (was == before.lobby->seats.end() || was->second != seat) seats.push_back(id);
  }
  for (const auto& [id, seat] : before.lobby->holders) {
    if (after.lobby->holder_of(id) != seat && after.lobby->seats.contains(seat))
      seats.push_back(seat);
  }
  return seats;
}

// Without the combatants that the seat doesn't hold.
Scope own_part_of(const Scope& scope, const Actor& viewer, const State& before,
                  const State& after) {
  std::set<CombatantId> ids;
  for (const auto* state : {&before, &after}) {
    for (const auto& [id, seat] : state->lobby->holders) {
      if (seat != viewer.seat_id) continue;
      if (scope.everything || std::ranges::binary_search(scope.combatants, id)) ids.insert(id);
    }
  }
  auto narrower = scope;
  narrower.table = scope.is_wide();
  narrower.everything = false;
  narrower.combatants.assign(ids.begin(), ids.end());
  return narrower;
}

std::vector<CombatantId> changed_between(const View& before, const View& after) {
  std::vector<CombatantId> ids;
  for (const auto& [id, was] : before.combatants) {
    const auto now = after.combatants.find(id);
    if (now == after.combatants.end() || now->second != was) ids.push_back(id);
  }
  for (const auto& [id, now] : after.combatants) {
    if (!before.combatants.contains(id)) ids.push_back(id);
  }
  return ids;
}

// Leaves those that the seat's view has already.
void share(View& seats, const View& publics, const std::vector<CombatantId>& ids) {
  for (const auto& id : ids) {
    if (const auto found = publics.combatants.find(id); found != publics.combatants.end())
      seats.combatants.insert(*found);
  }
}

}  // namespace

bool sees_past_the_public(const Actor& player, const State& state) {
  const auto is_their_hidden = [&](const auto& holding) {
    return holding.second == player.seat_id && is_hidden(state, holding.first);
  };
  return state.marker_for(player) != state.game.turn.shown ||
         std::ranges::any_of(state.lobby->holders, is_their_hidden);
}

std::vector<Update> blank_updates(const Commit& commit, const State& before, const State& after,
                                  const Scope& scope) {
  const auto& lobby = *after.lobby;
  std::vector<Update> all;
  all.reserve(3);
  all.emplace_back(Actor{Role::dm});
  all.emplace_back(Actor{Role::spectator});
  const auto include = [&](const std::optional<SeatId>& seat) {
    const Actor player{Role::player, seat};
    if (seat && std::ranges::find(all, player, &Update::viewer) == all.end())
      all.emplace_back(player);
  };
  // They have one more in sight than the public: in the order, and wherever an effect names it.
  for (const auto& [id, seat] : lobby.holders) {
    if (is_hidden(after, id)) include(seat);
  }
  include(commit.actor.seat_id);
  for (const auto& id : scope.combatants) include(lobby.holder_of(id));
  if (scope.everything) {
    for (const auto& [id, seat] : lobby.seats) include(id);
  }
  if (!before.lobby.is(after.lobby)) std::ranges::for_each(seats_touched(before, after), include);

  for (const auto* turn : {&before.game.turn, &after.game.turn}) {
    for (const auto& marker : turn->unseen) include(lobby.holder_of(marker.active_id));
  }
  for (const auto& event : commit.events) {
    if (const auto* subject = subject_of(event)) include(lobby.holder_of(*subject));
    if (const auto* attack = std::get_if<AttackResolved>(&event))
      include(lobby.holder_of(attack->target_id));
  }
  return all;
}

void project_updates(const Rulebook& rules, const State& before, const State& after,
                     const Scope& scope, std::vector<Update>& updates,
                     const IsWatching& is_watching) {
  const auto fill = [&](Update& update, const Scope& parts) {
    show_state(update.before, rules, before, update.viewer, parts);
    show_state(update.after, rules, after, update.viewer, parts);
  };
  if (auto& dms = updates[for_the_dm]; is_watching(dms.viewer)) fill(dms, scope);
  auto& publics = updates[for_everyone];
  if (!is_watching(publics.viewer)) return;
  fill(publics, scope);
  const bool is_small = !scope.everything && scope.combatants.size() <= 1;
  const auto changed =
      is_small ? std::vector<CombatantId>() : changed_between(publics.before, publics.after);
  for (auto& each : std::span(updates).subspan(for_everyone + 1)) {
    if (!is_watching(each.viewer)) continue;
    if (is_small || sees_past_the_public(each.viewer, before) ||
        sees_past_the_public(each.viewer, after)) {
      fill(each, scope);
      continue;
    }
    // This player sees others' combatants as the public does.
    fill(each, own_part_of(scope, each.viewer, before, after));
    share(each.before, publics.before, changed);
    share(each.after, publics.after, changed);
  }
}

const Update& update_for(const Actor& viewer, const std::vector<Update>& updates) {
  const auto own = std::ranges::find(updates, viewer, &Update::viewer);
  return own == updates.end() ? updates[for_everyone] : *own;
}

}  // namespace rk
