#include "core/log/combat_log.hpp"

#include <algorithm>

#include "core/limits.hpp"

namespace rk {

void CombatLog::record(const Actor& viewer, CombatLogEntry entry) {
  auto& shared = viewer.is_dm() ? dm : everyone;
  auto& entries = viewer.seat_id ? seats[*viewer.seat_id] : shared;
  entries.push_back(std::move(entry));
  if (entries.size() > limits::log_lines) entries.pop_front();
}

void CombatLog::forget(const CombatantId& id) {
  const auto names_it = [&](const CombatLogEntry& entry) {
    return std::ranges::count(entry.subjects, id) > 0;
  };
  std::erase_if(everyone, names_it);
  // A seat's stays as a blank, or the public's lines of that commit would show in its place.
  for (auto& [seat, entries] : seats) {
    for (auto& entry : entries) {
      if (names_it(entry)) entry = {.commit = entry.commit};
    }
  }
}

std::vector<LogLine> CombatLog::lines_for(const Actor& viewer) const {
  auto entries = viewer.is_dm() ? dm : everyone;
  if (const auto own = viewer.seat_id ? seats.find(*viewer.seat_id) : seats.end();
      own != seats.end()) {
    std::erase_if(entries, [&](const CombatLogEntry& entry) {
      return std::ranges::binary_search(own->second, entry.commit, {}, &CombatLogEntry::commit);
    });
    // An entry with no text stands for a commit of which the seat was told less: nothing.
    std::ranges::copy_if(own->second, std::back_inserter(entries),
                         [](const CombatLogEntry& entry) { return !entry.line.text.empty(); });
    std::ranges::stable_sort(entries, {}, &CombatLogEntry::commit);
    while (entries.size() > limits::log_lines) entries.pop_front();
  }
  std::vector<LogLine> lines;
  lines.reserve(entries.size());
  for (auto& entry : entries) lines.push_back(std::move(entry.line));
  return lines;
}

}  // namespace rk
