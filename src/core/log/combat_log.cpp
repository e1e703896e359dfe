#include "core/log/combat_log.hpp"

#include <algorithm>

#include "core/limits.hpp"

namespace rk {

void CombatLog::record(const Actor& viewer, std::int64_t commit,
                       const std::vector<LogLine>& lines) {
  auto& shared = viewer.is_dm() ? dm : everyone;
  auto& entries = viewer.seat_id ? seats[*viewer.seat_id] : shared;
  for (const auto& line : lines) entries.push_back({commit, line});
  while (entries.size() > limits::log_lines) entries.pop_front();
}

std::vector<LogLine> CombatLog::lines_for(const Actor& viewer) const {
  auto entries = viewer.is_dm() ? dm : everyone;
  if (const auto own = viewer.seat_id ? seats.find(*viewer.seat_id) : seats.end();
      own != seats.end()) {
    std::erase_if(entries, [&](const CombatLogEntry& entry) {
      return std::ranges::binary_search(own->second, entry.commit, {}, &CombatLogEntry::commit);
    });
    entries.insert(entries.end(), own->second.begin(), own->second.end());
    std::ranges::stable_sort(entries, {}, &CombatLogEntry::commit);
    while (entries.size() > limits::log_lines) entries.pop_front();
  }
  std::vector<LogLine> lines;
  lines.reserve(entries.size());
  for (auto& entry : entries) lines.push_back(std::move(entry.line));
  return lines;
}

}  // namespace rk
