#pragma once

#include <string>
#include <string_view>

#include "core/log/table.hpp"

// What goes into Redis: a format number, a space, and JSON.
namespace rk::stored {

// Every release reads the commits of every earlier format.
inline constexpr int commit_format = 1;

// A snapshot of another format is thrown away, and the log is folded again.
inline constexpr int snapshot_format = 1;

struct Snapshot {
  std::string head;  // the id of the last log entry that it covers
  Table table;
  RK_FIELDS(Snapshot, head, table)
};

// A disposable cache like a snapshot, for replays.
struct Keyframe {
  std::string head;
  State state;
  RK_FIELDS(Keyframe, head, state)
};

struct PlacedCommit {
  std::int64_t position = 0;
  Commit commit;
  RK_FIELDS(PlacedCommit, position, commit)
};

// Part of a log, as the DM may fetch it.
struct CommitPage {
  int format = commit_format;
  std::vector<PlacedCommit> commits;
  std::optional<std::int64_t> next_after;  // absent on the last page
  RK_FIELDS(CommitPage, format, commits, next_after)
};

std::string to_json(const CommitPage& page);

std::string encode(const Keyframe& keyframe);
std::string encode(const Creature& creature);  // JSON alone, with no format number
std::string encode(const Commit& commit);
std::string encode(const Snapshot& snapshot);

Result<Commit> decode_commit(std::string_view bytes);
Result<Creature> decode_creature(std::string_view json);
Result<Keyframe> decode_keyframe(std::string_view bytes);
Result<Snapshot> decode_snapshot(std::string_view bytes);

}  // namespace rk::stored
