#pragma once

#include <map>

#include "server/library/library_editor.hpp"
#include "server/live/live_table.hpp"
#include "server/store/table_index.hpp"

namespace rk {

// The tables that are in memory. It loads one on demand, and lets it go when nobody uses it.
class Tables {
 public:
  Tables(TableServices services, LibraryStore& libraries, TableIndex& index,
         std::chrono::seconds unload_after);

  // A table that doesn't exist answers every job with `bad_token`.
  std::shared_ptr<LiveTable> open(const TableId& id);

  std::size_t loaded_count() const { return loaded_.size(); }

  // It keeps the table loaded.
  Result<std::shared_ptr<LibraryEditor>> edit_library(const TableId& id);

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
  };

  void tick();

  TableServices services_;
  LibraryStore& libraries_;
  TableIndex& index_;
  std::chrono::seconds unload_after_;
  std::map<TableId, Loaded> loaded_;
  bool is_draining_ = false;
};

}  // namespace rk
