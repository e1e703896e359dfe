#pragma once

#include <functional>

#include "core/log/table.hpp"
#include "core/topics/past.hpp"
#include "server/history/cache_writer.hpp"

namespace rk {

// A keyframe is the state after every so many commits. It bounds the work of a seek.
inline constexpr std::int64_t commits_per_keyframe = 500;

// For each commit in turn. It saves one if it belongs at this position, and is earned.
void keep_keyframes(CacheWriter& keyframes, const TableId& table, std::int64_t position,
                    const LogEntry& entry, const State& state);

// The entry's commit, if the entry is the one at this position and can be read.
Result<Commit> commit_at(std::int64_t position, const LogEntry& entry);

// For a commit that was read, and threw while it was folded or shown.
Rejection unfoldable(std::int64_t position, const std::exception& fault);

struct ReplayRequest {
  TableId table;
  std::int64_t first = 1;
  std::int64_t last = 1;
  std::function<void(const Commit&, const State& before, const State& after)> visit;
  std::function<void(const Result<void>&)> done;
};

// Visits the commits from `first` to `last`, on a state of its own. It reads a page at a time, so
// live play goes on between the pages.
void replay(Scheduler& scheduler, LogStore& log, ReplayRequest request);

// Gathers what a command that `reads_past` needs, for a table that has come so far.
void recall(Scheduler& scheduler, LogStore& log, const TableId& id, const Table& table,
            const Command& command, std::function<void(const Result<Past>&)> done);

}  // namespace rk
