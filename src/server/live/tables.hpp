#pragma once

#include <map>

#include "server/history/archive.hpp"
#include "server/library/library.hpp"
#include "server/live/live_table.hpp"

namespace rk {

using LibraryClaim = std::shared_ptr<const void>;

// The tables that are in memory. It loads one on demand, and lets it go when nobody uses it.
class Tables {
 public:
  Tables(const Archive& archive, Bus& bus, const Rulebook& rules,
         std::chrono::seconds unload_after);

  // A table that doesn't exist answers every job with `bad_token`.
  std::shared_ptr<LiveTable> open(const TableId& id);

  std::size_t loaded_count() const { return loaded_.size(); }

  // Hold it from checking a change against the library until the change is made. There is one at
  // a time, and it keeps the table loaded.
  Result<LibraryClaim> claim_library(const TableId& id);

  // These change a table's library in Redis, and then in memory.
  void add_creatures(const TableId& id, LibraryChange change,
                     std::function<void(Result<void>)> done);
  void remove_creature(const TableId& id, const CreatureId& creature,
                       std::function<void(Result<void>)> done);

  void erase(const TableId& id, std::function<void(Result<void>)> done);

  // Stopping takes these in order: no new commands, wait for idle, then close.
  void start_draining() { is_draining_ = true; }
  bool is_draining() const { return is_draining_; }
  bool is_idle() const;
  void close_all();

 private:
  struct Loaded {
    std::shared_ptr<LiveTable> table;
    std::chrono::seconds unused_for{};
    LibraryClaim::weak_type library_claim;
  };

  void tick();

  const Archive& archive_;
  TableServices services_;
  std::chrono::seconds unload_after_;
  std::map<TableId, Loaded> loaded_;
  bool is_draining_ = false;
};

}  // namespace rk
