#pragma once

#include <deque>
#include <map>

#include "core/table/actor.hpp"
#include "core/view/view.hpp"

namespace rk {

struct CombatLogEntry {
  std::int64_t commit = 0;  // never sent: gaps would count secret commands
  LogLine line;
  std::vector<CombatantId> subjects;  // whom a line for players names
  RK_FIELDS(CombatLogEntry, commit, line, subjects)
};

// The newest log lines, as they were told when they happened. The DM, the public and each seat have
// a list apiece, so secret lines never push public ones out.
struct CombatLog {
  std::deque<CombatLogEntry> dm;
  std::deque<CombatLogEntry> everyone;
  std::map<SeatId, std::deque<CombatLogEntry>>
      seats;  // only the commits where a seat was told more
  RK_FIELDS(CombatLog, dm, everyone, seats)

  void record(const Actor& viewer, CombatLogEntry entry);

  // Takes the lines that name this combatant out of every list but the DM's.
  void forget(const CombatantId& id);

  std::vector<LogLine> lines_for(const Actor& viewer) const;
};

}  // namespace rk
