#include "core/log/reports.hpp"

#include <span>

#include "core/topics/evolve.hpp"

namespace rk {
namespace {

// What the public was told of one event, and who may be told otherwise.
struct PublicLines {
  std::size_t first = 0;
  std::size_t end = 0;
  bool concerns_anyone = false;
  const Update* concerns = nullptr;

  bool are_also_for(const Update& seats) const { return !concerns_anyone && concerns != &seats; }
};

PublicLines concern_of(const Event& event, const State& before, const State& after,
                       const std::vector<Update>& updates) {
  const auto* subject = subject_of(event);
  if (!subject) return {.concerns_anyone = true};
  const auto holder = after.lobby->holder_of(*subject);
  if (holder != before.lobby->holder_of(*subject)) return {.concerns_anyone = true};
  return {.concerns = holder ? &update_for({Role::player, holder}, updates) : nullptr};
}

Reporter reporter_for(const Update& update, const Commit& commit, const State& before,
                      const State& after) {
  Reporter told(before, after, update.viewer, commit.at);
  told.reuse(update.before, update.after);
  return told;
}

Report report_alone(const Update& update, const Commit& commit, const State& before,
                    const State& after) {
  auto told = reporter_for(update, commit, before, after);
  for (const auto& event : commit.events) told.hear_of(event);
  return std::move(told).finish();
}

Report report_beside(const Report& publics, std::span<const PublicLines> lines, const Update& seats,
                     bool is_whole, const Commit& commit, const State& before, const State& after) {
  auto first_repeated = is_whole ? 0 : lines.size();
  for (std::size_t kept = 0; first_repeated > 0 && kept < limits::log_lines;) {
    const auto& each = lines[--first_repeated];
    if (each.are_also_for(seats)) kept += each.end - each.first;
  }
  auto told = reporter_for(seats, commit, before, after);
  for (std::size_t place = 0; place < lines.size(); ++place) {
    const auto& each = lines[place];
    if (!each.are_also_for(seats)) {
      told.hear_of(commit.events[place]);
    } else if (place >= first_repeated) {
      told.repeat(publics, each.first, each.end);
    }
  }
  return std::move(told).finish();
}

}  // namespace

// Of someone else's combatant a player hears what the public does, so it is worked out once.
void write_reports(const Commit& commit, const State& before, const State& after,
                   std::vector<Update>& updates, const IsWatching& is_watching) {
  auto& dms = updates[for_the_dm];
  dms.report = report_alone(dms, commit, before, after);

  auto& publics = updates[for_everyone];
  auto told = reporter_for(publics, commit, before, after);
  std::vector<PublicLines> lines;
  lines.reserve(commit.events.size());
  for (const auto& event : commit.events) {
    auto& each = lines.emplace_back(concern_of(event, before, after, updates));
    each.first = told.lines_told();
    told.hear_of(event);
    each.end = told.lines_told();
  }
  publics.report = std::move(told).finish();

  for (auto& seats : std::span(updates).subspan(for_everyone + 1)) {
    const auto& viewer = seats.viewer;
    seats.report = sees_past_the_public(viewer, before) || sees_past_the_public(viewer, after)
                       ? report_alone(seats, commit, before, after)
                       : report_beside(publics.report, lines, seats, is_watching(viewer), commit,
                                       before, after);
  }
}

}  // namespace rk
