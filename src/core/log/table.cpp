#include "core/log/table.hpp"

#include <algorithm>
#include <span>

#include "core/log/amendable.hpp"
#include "core/log/reports.hpp"
#include "core/topics/evolve.hpp"
#include "core/view/project.hpp"

namespace rk {
namespace {

std::vector<CombatantId> subjects_of(const SeenEvent& event) {
  std::vector<CombatantId> ids;
  const auto add = [&](const std::optional<CombatantId>& id) {
    if (id) ids.push_back(*id);
  };
  const auto collect = [&](const auto& each) {
    if constexpr (requires { each.combatant_id; }) add(each.combatant_id);
    if constexpr (requires { each.target_id; }) add(each.target_id);
  };
  std::visit(collect, event);
  return ids;
}

// A turn's change is known by whose turn it is, and not by an effect that ran out on the way.
std::size_t main_line_of(const Report& report) {
  const auto is_upkeep = [](const SeenEvent& event) {
    return std::holds_alternative<seen::ConditionRemoved>(event) ||
           std::holds_alternative<seen::EffectRemoved>(event) ||
           std::holds_alternative<seen::SaveRequired>(event);
  };
  const auto is_turn = [](const SeenEvent& event) {
    return std::holds_alternative<seen::TurnStarted>(event);
  };
  const bool opens_with_a_result =
      !report.events.empty() &&
      (std::holds_alternative<seen::DamageApplied>(report.events.front()) ||
       std::holds_alternative<seen::HealingApplied>(report.events.front()) ||
       std::holds_alternative<seen::DiceRolled>(report.events.front()));
  auto main =
      opens_with_a_result ? std::ranges::find_if(report.events, is_turn) : report.events.end();
  if (main == report.events.end()) main = std::ranges::find_if_not(report.events, is_upkeep);
  return main == report.events.end() ? 0 : static_cast<std::size_t>(main - report.events.begin());
}

std::optional<std::string> label_of(const Report& report) {
  const auto& lines = report.log;
  if (lines.empty()) return std::nullopt;
  const auto& text = lines[main_line_of(report)].text;
  return lines.size() == 1 ? text : fmt::format("{} (and {} more)", text, lines.size() - 1);
}

void move_newest_step(std::vector<Shared<Step>>& from, std::vector<Shared<Step>>& to,
                      GameEdit back) {
  if (from.empty()) return;
  const auto& step = *from.back();
  to.emplace_back(
      Step{std::move(back), step.label, step.public_label, step.id, step.public_subjects});
  from.pop_back();
}

// Returns whom the step that was undone or redone names, since its line repeats the label.
std::vector<CombatantId> remember(History& history, std::int64_t position, const Commit& commit,
                                  GameEdit back, const std::vector<Update>& updates) {
  if (std::ranges::none_of(commit.events, is_undoable)) return {};
  const bool is_undo = commit.opens_with<Undone>();
  if (is_undo || commit.opens_with<Redone>()) {
    auto& to = is_undo ? history.redo : history.undo;
    move_newest_step(is_undo ? history.undo : history.redo, to, std::move(back));
    return to.empty() ? std::vector<CombatantId>() : to.back()->public_subjects;
  }
  history.redo.clear();
  if (history.undo.size() >= limits::undo_steps) history.undo.erase(history.undo.begin());
  const auto& told = updates[for_everyone].report;
  // With the time, since another commit may take this position after a failover.
  Step step{std::move(back), label_of(updates[for_the_dm].report).value_or("A change"),
            label_of(told), StepId{fmt::format("{}-{}", position, commit.at % 100'000)}};
  if (!told.events.empty()) step.public_subjects = subjects_of(told.events[main_line_of(told)]);
  history.undo.emplace_back(std::move(step));
  return {};
}

std::span<const LogLine> lines_to_keep(const Report& report) {
  return std::span(report.log).last(std::min(report.log.size(), limits::log_lines));
}

void write_combat_log(Table& table, const std::vector<Update>& updates,
                      const std::vector<CombatantId>& step_subjects) {
  for (const auto& [viewer, report, before, after] : updates) {
    const auto kept = lines_to_keep(report);
    if (viewer.seat_id && std::ranges::equal(kept, lines_to_keep(updates[for_everyone].report)))
      continue;
    if (viewer.seat_id && kept.empty()) table.combat_log.record(viewer, {.commit = table.commits});
    for (auto line = report.log.size() - kept.size(); line < report.log.size(); ++line) {
      CombatLogEntry entry{table.commits, report.log[line]};
      if (!viewer.is_dm())
        entry.subjects = step_subjects.empty() ? subjects_of(report.events[line]) : step_subjects;
      table.combat_log.record(viewer, std::move(entry));
    }
  }
}

// Those whom the DM has hidden, disguised or taken back. A screen that opens later mustn't read
// what they were called.
std::vector<CombatantId> newly_secret(const Commit& commit, const Game& after,
                                      const GameEdit& back) {
  std::vector<CombatantId> ids;
  const bool goes_back = commit.opens_with<Undone>() || commit.opens_with<GameReturned>();
  for (const auto& was : back.combatants.put) {
    const auto* now = after.combatants.find(was->id);
    if (was->hidden) continue;
    const bool is_taken_back = !now && !after.absent.find(was->id) && goes_back;
    const bool is_disguised = now && now->cover_name && now->cover_name != was->cover_name;
    if (is_taken_back || is_disguised || (now && now->hidden)) ids.push_back(was->id);
  }
  return ids;
}

void forget_revoked_seats(Table& table, const Lobby& before) {
  for (const auto& [id, seat] : before.seats) {
    if (table.state.lobby->seats.contains(id)) continue;
    table.combat_log.seats.erase(id);
    table.receipts.forget(id);
  }
}

void time_turns(TurnBegan& began, std::int64_t at, const Game& before, const Game& after) {
  const bool is_new_timer = before.settings.turn_seconds != after.settings.turn_seconds;
  if (is_new_timer || before.turn.actual != after.turn.actual) began.actual = at;
  if (is_new_timer || before.turn.shown != after.turn.shown) began.shown = at;
}

}  // namespace

// On a hidden turn of its own a player gets none, since `actual` may be another hidden one's.
std::optional<std::int64_t> timer_start(const Table& table, const Actor& viewer) {
  const auto& game = table.state.game;
  const auto marker = table.state.marker_for(viewer);
  if (!game.settings.turn_seconds || !marker) return std::nullopt;
  if (viewer.is_dm()) return table.turn_began.actual;
  return marker == game.turn.shown ? std::optional(table.turn_began.shown) : std::nullopt;
}

std::vector<Update> fold(const Rulebook& rules, Table& table, const Commit& commit) {
  return fold(rules, table, commit, Folding{});
}

std::vector<Update> fold(const Rulebook& rules, Table& table, const Commit& commit, Folding how) {
  if (!how.next) {
    how.next = table.state;
    for (const auto& event : commit.events) evolve(*how.next, event);
  }
  const State before = std::exchange(table.state, std::move(*how.next));
  const State& after = table.state;

  auto back = edit_between(after.game, before.game);
  const auto scope = scope_of_change(before, after, back);
  auto updates = blank_updates(commit, before, after, scope);
  project_updates(rules, before, after, scope, updates, how.is_watching);
  write_reports(commit, before, after, updates, how.is_watching);
  auto& dms = updates[for_the_dm];
  mark_amendable(dms.report, table.commits + 1);
  const bool is_dm_watching = how.is_watching(dms.viewer);
  if (is_dm_watching) show_history(dms.before, table.history);
  const auto secret = newly_secret(commit, after.game, back);
  const auto step_subjects =
      remember(table.history, table.commits + 1, commit, std::move(back), updates);
  if (is_dm_watching) show_history(dms.after, table.history);

  ++table.commits;
  write_combat_log(table, updates, step_subjects);
  for (const auto& id : secret) table.combat_log.forget(id);
  track_fights(table.fights, table.commits, commit, before.game, after.game);
  time_turns(table.turn_began, commit.at, before.game, after.game);
  table.receipts.add(commit.actor, {commit.command_id, commit.result});
  if (!after.lobby.is(before.lobby)) forget_revoked_seats(table, *before.lobby);
  return updates;
}

}  // namespace rk
