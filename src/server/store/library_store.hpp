#pragma once

#include <map>

#include "core/types/ids.hpp"
#include "server/store/redis.hpp"

namespace rk {

using StoredCreatures = std::map<std::string, std::string>;  // JSON by id

// Each table's own creatures. They lie beside its log and not in it, since there may be thousands.
// They are read and written in slices, so that other tables' appends get their turn.
class LibraryStore {
 public:
  explicit LibraryStore(Redis& redis) : redis_(redis) {}

  void load(const TableId& table, std::function<void(Result<StoredCreatures>)> done);
  void put(const TableId& table, StoredCreatures creatures, std::function<void(Result<void>)> done);
  void remove(const TableId& table, const CreatureId& id, std::function<void(Result<void>)> done);

 private:
  void scan(const TableId& table, const std::string& cursor, StoredCreatures found,
            std::function<void(Result<StoredCreatures>)> done);

  Redis& redis_;
};

}  // namespace rk
