#include "core/log/table.hpp"

#include <algorithm>

#include "core/topics/evolve.hpp"
#include "core/view/project.hpp"

namespace rk {
namespace {

constexpr std::size_t for_the_dm = 0;
constexpr std::size_t for_everyone = 1;

std::vector<Update> blank_updates(const Commit& commit, const Lobby& lobby, const Scope& scope) {
  std::vector<Update> all;
  all.reserve(3);
  all.push_back({.viewer = {Role::dm}});
  all.push_back({.viewer = {Role::spectator}});
  const auto include = [&](const std::optional<SeatId>& seat) {
    const Actor player{Role::player, seat};
    if (seat && std::ranges::find(all, player, &Update::viewer) == all.end()) {
      all.push_back({.viewer = player});
    }
  };
  include(commit.actor.seat_id);
  if (scope.everything) {
    for (const auto& [id, seat] : lobby.seats) include(id);
  }
  for (const auto& id : scope.combatants) include(lobby.holder_of(id));
  for (const auto& event : commit.events) {
    if (const auto* subject = subject_of(event)) include(lobby.holder_of(*subject));
  }
  return all;
}

// A turn's change is known by whose turn it is, and not by an effect that ran out on the way.
std::optional<std::string> label_of(const Update& update) {
  const auto& [events, lines] = update.report;
  if (lines.empty()) return std::nullopt;
  const auto is_upkeep = [](const SeenEvent& event) {
    return std::holds_alternative<seen::ConditionRemoved>(event) ||
           std::holds_alternative<seen::EffectRemoved>(event) ||
           std::holds_alternative<seen::SaveRequired>(event);
  };
  const auto main =
      static_cast<std::size_t>(std::ranges::find_if_not(events, is_upkeep) - events.begin());
  const auto& text = lines[main < lines.size() ? main : 0].text;
  return lines.size() == 1 ? text : fmt::format("{} (and {} more)", text, lines.size() - 1);
}

void move_newest_step(std::vector<Shared<Step>>& from, std::vector<Shared<Step>>& to,
                      GameEdit back) {
  if (from.empty()) return;
  to.emplace_back(Step{std::move(back), from.back()->label, from.back()->public_label});
  from.pop_back();
}

void remember(History& history, const Commit& commit, GameEdit back,
              const std::vector<Update>& updates) {
  if (std::ranges::none_of(commit.events, is_undoable)) return;
  if (std::holds_alternative<Undone>(commit.events.front())) {
    move_newest_step(history.undo, history.redo, std::move(back));
  } else if (std::holds_alternative<Redone>(commit.events.front())) {
    move_newest_step(history.redo, history.undo, std::move(back));
  } else {
    history.redo.clear();
    if (history.undo.size() >= limits::undo_steps) history.undo.erase(history.undo.begin());
    history.undo.emplace_back(Step{.restores = std::move(back),
                                   .label = label_of(updates[for_the_dm]).value_or("A change"),
                                   .public_label = label_of(updates[for_everyone])});
  }
}

void write_combat_log(Table& table, const std::vector<Update>& updates) {
  for (const auto& [viewer, report, before, after] : updates) {
    const bool same_as_public = viewer.seat_id && report.log == updates[for_everyone].report.log;
    if (!same_as_public) table.combat_log.record(viewer, table.commits, report.log);
  }
}

void forget_revoked_seats(Table& table, const Lobby& before) {
  for (const auto& [id, seat] : before.seats) {
    if (table.state.lobby->seats.contains(id)) continue;
    table.combat_log.seats.erase(id);
    table.receipts.forget(id);
  }
}

}  // namespace

std::vector<Update> fold(const Rulebook& rules, Table& table, const Commit& commit) {
  State next = table.state;
  for (const auto& event : commit.events) evolve(next, event);
  return fold(rules, table, commit, std::move(next));
}

std::vector<Update> fold(const Rulebook& rules, Table& table, const Commit& commit, State next) {
  const State before = std::exchange(table.state, std::move(next));
  const State& after = table.state;

  auto back = edit_between(after.game, before.game);
  const auto scope = scope_of_change(before, after, back);
  auto updates = blank_updates(commit, *after.lobby, scope);
  for (auto& each : updates) {
    each.report = tell(commit.events, before, after, each.viewer, commit.at);
    each.before = project(rules, before, table.history, each.viewer, scope);
  }
  remember(table.history, commit, std::move(back), updates);
  for (auto& each : updates) each.after = project(rules, after, table.history, each.viewer, scope);

  ++table.commits;
  write_combat_log(table, updates);
  track_fights(table.fights, table.commits, commit, before.game, after.game);
  table.receipts.add(commit.actor, {commit.command_id, commit.result});
  if (!after.lobby.is(before.lobby)) forget_revoked_seats(table, *before.lobby);
  return updates;
}

const Update& update_for(const Actor& viewer, const std::vector<Update>& updates) {
  const auto own = std::ranges::find(updates, viewer, &Update::viewer);
  return own == updates.end() ? updates[for_everyone] : *own;
}

}  // namespace rk
