#include "core/topics/report.hpp"

#include "core/view/combatant_view.hpp"
#include "core/view/project.hpp"

namespace rk {

std::string Sighting::change_of_band() const {
  if (!after.hp_status || after.hp_status == before.hp_status) return "";
  if (after.hp_status == HpStatus::unconscious) return " and falls";
  return fmt::format(" and is {}", name_of(*after.hp_status));
}

Report::Report(const State& before, const State& after, const Actor& viewer, std::int64_t at)
    : before_(before),
      after_(after),
      viewer_(viewer),
      at_(at),
      marker_(marker_for(viewer, before.game.turn)) {}

bool Report::can_see(const CombatantId& id) const {
  const auto* combatant = after_.game.combatants.find(id);
  return combatant && rk::can_see(viewer_, *combatant);
}

bool Report::controls(const CombatantId& id) const {
  return can_see(id) && rk::controls(after_, viewer_, id);
}

std::optional<std::string> Report::name_if_controlled(const CombatantId& id) const {
  const auto seen = controls(id) ? after(id) : std::nullopt;
  return seen ? std::optional(seen->name) : std::nullopt;
}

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
