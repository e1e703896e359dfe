#pragma once

#include <string>
#include <string_view>

#include "core/log/table.hpp"

// What goes into Redis: a format number, a space, and JSON.
namespace rk::stored {

// Reading is strict, so a release raises this if its commits can hold anything that the release
// before would refuse: a new event, field or enum value. upgrade.cpp reads every earlier format.
inline constexpr int commit_format = 2;

// A snapshot of another format is thrown away, and the log is folded again.
inline constexpr int snapshot_format = 2;

// The number in front of a commit or a snapshot.
std::optional<int> format_of(std::string_view bytes);

inline bool is_other_releases_cache(std::string_view bytes) {
  return format_of(bytes).value_or(snapshot_format) != snapshot_format;
}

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
// Throws std::logic_error if `decode_commit` would refuse it, which would shut its table for good.
std::string encode(const Commit& commit);
std::string encode(const Snapshot& snapshot);

Result<Commit> decode_commit(std::string_view bytes);
Result<Creature> decode_creature(std::string_view json);
Result<Keyframe> decode_keyframe(std::string_view bytes);
Result<Snapshot> decode_snapshot(std::string_view bytes);

}  // namespace rk::stored
