#pragma once

#include <map>

#include "core/types/ids.hpp"
#include "server/store/redis.hpp"

namespace rk {

using StoredCreatures = std::map<std::string, std::string>;  // JSON by id

// Random, and new with every change, so a node can tell whether its copy is current. A library that
// was never changed has the empty version.
using LibraryVersion = Id<struct LibraryVersionTag>;

// The versions around one change. There is no `before` if another change came in the middle of it.
struct LibraryStep {
  std::optional<LibraryVersion> before;
  LibraryVersion after;
};

// Each table's own creatures. They lie beside its log and not in it, since there may be thousands.
// They are read and written in slices, so that other tables' appends get their turn.
class LibraryStore {
 public:
  using OnChanged = std::function<void(Result<LibraryStep>)>;

  explicit LibraryStore(Redis& redis) : redis_(redis) {}

  void version(const TableId& table, std::function<void(Result<LibraryVersion>)> done);
  void load(const TableId& table, std::function<void(Result<StoredCreatures>)> done);

  // The table must have a log. With no creatures, `done` runs at once.
  void put(const TableId& table, StoredCreatures creatures, OnChanged done);
  void remove(const TableId& table, const CreatureId& id, OnChanged done);

 private:
  void scan(const TableId& table, const std::string& cursor, StoredCreatures found,
            std::function<void(Result<StoredCreatures>)> done);
  void change(const TableId& table, const Redis::Arguments& change, OnChanged done);

  Redis& redis_;
};

}  // namespace rk
