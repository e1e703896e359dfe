#include "core/view/report.hpp"

#include "core/view/project.hpp"

namespace rk {

Report::Report(const State& before, const State& after, const Actor& viewer, std::int64_t at)
    : before_(before),
      after_(after),
      viewer_(viewer),
      at_(at),
      marker_(marker_for(viewer, before.game.turn)) {}

std::optional<CombatantView> Report::before(const CombatantId& id) const {
  return project(before_, id, viewer_);
}

std::optional<CombatantView> Report::after(const CombatantId& id) const {
  return project(after_, id, viewer_);
}

std::optional<Sighting> Report::sighting(const CombatantId& id) const {
  auto then = before(id);
  auto now = after(id);
  if (!then || !now) return std::nullopt;
  return Sighting{std::move(*then), std::move(*now)};
}

std::string Report::seat_name(const SeatId& id) const {
  const auto seat = after_.lobby->seats.find(id);
  return seat == after_.lobby->seats.end() ? "Someone" : seat->second.name;
}

std::pair<std::optional<TurnMarker>, std::optional<TurnMarker>> Report::follow_turn(
    const Turn& turn) {
  auto was = std::exchange(marker_, marker_for(viewer_, turn));
  return {std::move(was), marker_};
}

void Report::add(SeenEvent event, std::string line) {
  telling_.events.push_back(std::move(event));
  telling_.log.push_back(
      {.at = at_, .round = marker_ ? marker_->round : 0, .text = std::move(line)});
}

Telling tell(const std::vector<Event>& events, const State& before, const State& after,
             const Actor& viewer, std::int64_t at) {
  Report told(before, after, viewer, at);
  for (const auto& event : events) {
    std::visit([&](const auto& each) { report(told, each); }, event);
  }
  return std::move(told).finish();
}

}  // namespace rk
