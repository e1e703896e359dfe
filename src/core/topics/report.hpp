#pragma once

#include <map>

#include "core/topics/topics.hpp"
#include "core/view/view.hpp"

namespace rk {

// A combatant as one viewer saw it before a command, and sees it after.
struct Sighting {
  const CombatantView& before;
  const CombatantView& after;

  // Amounts of damage and healing go only to those who see exact hit points.
  std::optional<int> if_hp_is_exact(int amount) const {
    return after.current_hp ? std::optional(amount) : std::nullopt;
  }
};

// What one viewer is told of one command.
struct Report {
  std::vector<SeenEvent> events;
  std::vector<LogLine> log;
};

// Collects a Report. It offers the table only as the viewer sees it, so the names and figures
// that a `report` function can look up are already ones that the viewer may know.
class Reporter {
 public:
  Reporter(const State& before, const State& after, const Actor& viewer, std::int64_t at);

  // So that it needn't project again the combatants that these have. They must outlive it.
  void reuse(const View& before, const View& after) {
    views_before_.ready = &before;
    views_after_.ready = &after;
  }

  bool is_dm() const { return viewer_.is_dm(); }

  bool sits_at(const std::optional<SeatId>& seat) const { return seat && seat == viewer_.seat_id; }

  // These three go by the table after the command.
  bool can_see(const CombatantId& id) const;
  bool controls(const CombatantId& id) const;
  std::optional<std::string> name_if_controlled(const CombatantId& id) const;

  // Absent for one that the viewer can't see after the command.
  std::optional<std::string> name_of(const CombatantId& id) const;
  std::optional<std::string> name_before(const CombatantId& id) const;

  // For choosing what to leave out, and never to be told.
  bool is_disguised(const CombatantId& id) const;

  // nullptr for one that is out of sight.
  const CombatantView* before(const CombatantId& id) const;
  const CombatantView* after(const CombatantId& id) const;

  // Absent unless the combatant was in sight throughout, so a reveal doesn't expose the past.
  std::optional<Sighting> sighting(const CombatantId& id) const;

  // Whether anything about it looks otherwise after the command.
  bool sees_change_in(const CombatantId& id) const;

  std::string seat_name(const SeatId& id) const;

  // Moves the viewer's marker, and returns where it was and where it is.
  std::pair<std::optional<TurnMarker>, std::optional<TurnMarker>> follow_turn(const Turn& turn);

  template <class... Args>
  void tell(SeenEvent event, fmt::format_string<Args...> line, Args&&... args) {
    add(std::move(event), fmt::format(line, std::forward<Args>(args)...));
  }

  // For a change that several events may stand behind. Players must not be able to count them.
  template <class... Args>
  void tell_once(SeenEvent event, fmt::format_string<Args...> line, Args&&... args) {
    if (!has_told(event)) tell(std::move(event), line, std::forward<Args>(args)...);
  }

  // Adds " and is bloodied" or the like to the last line, and takes it from an earlier one. The
  // band is that after the whole command, so of several hits it belongs to the last.
  void tell_band_of(const CombatantId& id, const Sighting& seen);

  // Runs the event's `report`.
  void hear_of(const Event& event);

  // Tells the same as those lines of another viewer's report.
  void repeat(const Report& other, std::size_t first, std::size_t end);

  std::size_t lines_told() const { return report_.log.size(); }

  Report finish() && { return std::move(report_); }

 private:
  // Each combatant is projected once, however many events are about it.
  struct Views {
    const View* ready = nullptr;
    std::map<CombatantId, CombatantView> more;
  };

  const CombatantView* view_in(const State& state, Views& known, const CombatantId& id) const;
  bool has_told(const SeenEvent& event);
  void add(SeenEvent event, std::string line);

  const State& before_;
  const State& after_;
  const Actor& viewer_;
  std::int64_t at_;
  std::optional<TurnMarker> marker_;
  Report report_;
  mutable Views views_before_;
  mutable Views views_after_;
  std::map<CombatantId, std::size_t> places_of_bands_;
  std::multimap<CombatantId, std::size_t> places_by_subject_;  // of events, for `has_told`
};

// Runs each event's `report` for one viewer.
Report tell(const std::vector<Event>& events, const State& before, const State& after,
            const Actor& viewer, std::int64_t at);

}  // namespace rk
