#pragma once

#include <string>
#include <string_view>

#include "core/table/table.hpp"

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

std::string encode(const Commit& commit);
std::string encode(const Snapshot& snapshot);

Result<Commit> decode_commit(std::string_view bytes);
Result<Snapshot> decode_snapshot(std::string_view bytes);

}  // namespace rk::stored
