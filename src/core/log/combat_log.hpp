#pragma once

#include <deque>
#include <map>

#include "core/table/actor.hpp"
#include "core/view/view.hpp"

namespace rk {

struct CombatLogEntry {
  std::int64_t commit = 0;  // never sent: gaps would count secret commands
  LogLine line;
  RK_FIELDS(CombatLogEntry, commit, line)
};

// The newest log lines, as they were told when they happened. The DM, the public and each seat have
// a list apiece, so secret lines never push public ones out.
struct CombatLog {
  std::deque<CombatLogEntry> dm;
  std::deque<CombatLogEntry> everyone;
  std::map<SeatId, std::deque<CombatLogEntry>>
      seats;  // only the commits where a seat was told more
  RK_FIELDS(CombatLog, dm, everyone, seats)

  void record(const Actor& viewer, std::int64_t commit, const std::vector<LogLine>& lines);

  std::vector<LogLine> lines_for(const Actor& viewer) const;
};

}  // namespace rk
