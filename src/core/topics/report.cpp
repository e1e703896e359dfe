#include "core/topics/report.hpp"

#include "core/view/combatant_view.hpp"

namespace rk {
namespace {

CombatantId subject_told_of(const SeenEvent& event) {
  const auto subject = []<class E>(const E& each) {
    if constexpr (requires { requires std::same_as<decltype(E::combatant_id), CombatantId>; }) {
      return each.combatant_id;
    } else {
      return CombatantId{};
    }
  };
  return std::visit(subject, event);
}

}  // namespace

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

std::optional<std::string> Reporter::name_before(const CombatantId& id) const {
  const auto* combatant = before_.game.combatants.find(id);
  if (!combatant || !before_.shows(*combatant, viewer_)) return std::nullopt;
  return is_dm() ? combatant->name : combatant->public_name();
}

bool Reporter::is_disguised(const CombatantId& id) const {
  return after_.game.combatants.at(id)->cover_name.has_value();
}

const CombatantView* Reporter::view_in(const State& state, Views& known,
                                       const CombatantId& id) const {
  if (known.ready) {
    const auto& ready = known.ready->combatants;
    if (const auto found = ready.find(id); found != ready.end()) return &*found->second;
  }
  if (const auto found = known.more.find(id); found != known.more.end()) return &found->second;
  const auto* combatant = state.game.combatants.find(id);
  if (!combatant || !state.shows(*combatant, viewer_)) return nullptr;
  return &known.more.emplace(id, view_of(state, *combatant, viewer_)).first->second;
}

const CombatantView* Reporter::before(const CombatantId& id) const {
  return view_in(before_, views_before_, id);
}

const CombatantView* Reporter::after(const CombatantId& id) const {
  return view_in(after_, views_after_, id);
}

std::optional<Sighting> Reporter::sighting(const CombatantId& id) const {
  const auto* now = after(id);
  const auto* then = now ? before(id) : nullptr;
  return then ? std::optional(Sighting{*then, *now}) : std::nullopt;
}

// Projects afresh, since a view that is reused has more in it.
bool Reporter::sees_change_in(const CombatantId& id) const {
  const auto seen_in = [&](const State& state) -> std::optional<CombatantView> {
    const auto* combatant = state.game.combatants.find(id);
    if (!combatant || !state.shows(*combatant, viewer_)) return std::nullopt;
    return view_of(state, *combatant, viewer_);
  };
  return seen_in(before_) != seen_in(after_);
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

bool Reporter::has_told(const SeenEvent& event) {
  const auto& told = report_.events;
  for (auto place = places_by_subject_.size(); place < told.size(); ++place)
    places_by_subject_.emplace(subject_told_of(told[place]), place);
  const auto [first, last] = places_by_subject_.equal_range(subject_told_of(event));
  return std::any_of(first, last, [&](const auto& each) { return told[each.second] == event; });
}

void Reporter::add(SeenEvent event, std::string line) {
  report_.events.push_back(std::move(event));
  report_.log.push_back(
      {.at = at_, .round = marker_ ? marker_->round : 0, .text = std::move(line)});
}

void Reporter::tell_band_of(const CombatantId& id, const Sighting& seen) {
  const auto& band = seen.after.hp_status;
  if (!band || band == seen.before.hp_status) return;
  const auto words =
      band == HpStatus::unconscious ? " and falls" : fmt::format(" and is {}", rk::name_of(*band));
  auto& log = report_.log;
  const auto [place, is_first] = places_of_bands_.try_emplace(id, log.size() - 1);
  if (!is_first) {
    auto& earlier = log[std::exchange(place->second, log.size() - 1)].text;
    earlier.resize(earlier.size() - words.size());
  }
  log.back().text += words;
}

void Reporter::hear_of(const Event& event) {
  std::visit([this](const auto& each) { report(*this, each); }, event);
}

void Reporter::repeat(const Report& other, std::size_t first, std::size_t end) {
  for (auto line = first; line < end; ++line) {
    report_.events.push_back(other.events[line]);
    report_.log.push_back(other.log[line]);
  }
}

Report tell(const std::vector<Event>& events, const State& before, const State& after,
            const Actor& viewer, std::int64_t at) {
  Reporter told(before, after, viewer, at);
  for (const auto& event : events) told.hear_of(event);
  return std::move(told).finish();
}

}  // namespace rk
