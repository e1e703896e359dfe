#pragma once

#include <deque>
#include <map>

#include "core/table/actor.hpp"
#include "core/view/view.hpp"

namespace rk {

struct JournalEntry {
  std::int64_t commit = 0;  // never sent: gaps would count secret commands
  LogLine line;
  RK_FIELDS(JournalEntry, commit, line)
};

// The newest log lines, as they were told when they happened. Each audience has a list of its
// own, so secret lines never push public ones out.
struct Journal {
  std::deque<JournalEntry> dm;
  std::deque<JournalEntry> everyone;
  std::map<SeatId, std::deque<JournalEntry>> seats;  // only the commits where a seat was told more
  RK_FIELDS(Journal, dm, everyone, seats)

  void record(const Actor& viewer, std::int64_t commit, const std::vector<LogLine>& lines);

  std::vector<LogLine> lines_for(const Actor& viewer) const;
};

}  // namespace rk
