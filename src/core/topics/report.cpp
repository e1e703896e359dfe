#include "core/topics/report.hpp"

#include "core/view/combatant_view.hpp"

namespace rk {

std::string Sighting::change_of_band() const {
  if (!after.hp_status || after.hp_status == before.hp_status) return "";
  if (after.hp_status == HpStatus::unconscious) return " and falls";
  return fmt::format(" and is {}", name_of(*after.hp_status));
}

Reporter::Reporter(const State& before, const State& after, const Actor& viewer, std::int64_t at)
    : before_(before),
      after_(after),
      viewer_(viewer),
      at_(at),
      marker_(before.marker_for(viewer)) {}

bool Reporter::can_see(const CombatantId& id) const {
  const auto* combatant = after_.game.combatants.find(id);
  return combatant && after_.shows(*combatant, viewer_);
}

bool Reporter::controls(const CombatantId& id) const {
  return can_see(id) && rk::controls(after_, viewer_, id);
}

std::optional<std::string> Reporter::name_if_controlled(const CombatantId& id) const {
  return controls(id) ? name_of(id) : std::nullopt;
}

std::optional<std::string> Reporter::name_of(const CombatantId& id) const {
  if (!can_see(id)) return std::nullopt;
  const auto& combatant = *after_.game.combatants.at(id);
  return is_dm() ? combatant.name : combatant.public_name();
}

bool Reporter::is_disguised(const CombatantId& id) const {
  return after_.game.combatants.at(id)->cover_name.has_value();
}

std::optional<CombatantView> Reporter::before(const CombatantId& id) const {
  return project(before_, id, viewer_);
}

std::optional<CombatantView> Reporter::after(const CombatantId& id) const {
  return project(after_, id, viewer_);
}

std::optional<Sighting> Reporter::sighting(const CombatantId& id) const {
  auto then = before(id);
  auto now = after(id);
  if (!then || !now) return std::nullopt;
  return Sighting{std::move(*then), std::move(*now)};
}

std::string Reporter::seat_name(const SeatId& id) const {
  const auto seat = after_.lobby->seats.find(id);
  return seat == after_.lobby->seats.end() ? "Someone" : seat->second.name;
}

std::pair<std::optional<TurnMarker>, std::optional<TurnMarker>> Reporter::follow_turn(
    const Turn& turn) {
  auto was = std::exchange(marker_, after_.marker_for(viewer_, turn));
  return {std::move(was), marker_};
}

void Reporter::add(SeenEvent event, std::string line) {
  report_.events.push_back(std::move(event));
  report_.log.push_back(
      {.at = at_, .round = marker_ ? marker_->round : 0, .text = std::move(line)});
}

Report tell(const std::vector<Event>& events, const State& before, const State& after,
            const Actor& viewer, std::int64_t at) {
  Reporter told(before, after, viewer, at);
  for (const auto& event : events) {
    std::visit([&](const auto& each) { report(told, each); }, event);
  }
  return std::move(told).finish();
}

}  // namespace rk
