#pragma once

#include "core/rulesets/bestiary.hpp"
#include "server/loop/scheduler.hpp"
#include "server/store/library_store.hpp"

// A table's own creatures, on their way between memory and Redis.
namespace rk {

// As one node has them.
struct Library {
  Shared<Bestiary> creatures;
  LibraryVersion version;
  bool is_being_edited = false;
};

// Creatures to add or replace, in both forms.
struct LibraryChange {
  Bestiary creatures;
  StoredCreatures stored;

  static LibraryChange of(std::vector<Creature> creatures);
};

Result<void> check_room(const Bestiary& library, std::size_t more);

// Loads the library only if it has changed. A creature that can't be read is logged and left there.
void refresh_library(Scheduler& scheduler, LibraryStore& store, const TableId& table,
                     const Library& known, std::function<void(Result<Library>)> done);

}  // namespace rk
