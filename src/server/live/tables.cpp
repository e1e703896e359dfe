#include "server/live/tables.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

namespace rk {

namespace {

// What the change leaves over is freed on a worker, since it may be thousands of creatures.
void change_in_memory(Scheduler& scheduler, Library& library, LibraryVersion version,
                      const std::function<void(Bestiary&)>& change) {
  auto old = library.creatures;
  change(library.creatures.edit());
  library.version = std::move(version);
  if (old->size() > 0)
    scheduler.in_background(
        Lane::brief, [old = std::move(old)] {}, [] {});
}

void let_go(Scheduler& scheduler, LiveTable& table) {
  table.unload();
  change_in_memory(scheduler, table.library(), {}, [](Bestiary& library) { library = {}; });
}

// A copy that missed an earlier change keeps its old version, and so is loaded again when needed.
auto then_in_memory(Scheduler& scheduler, std::shared_ptr<LiveTable> table,
                    std::function<void(Bestiary&)> change, std::function<void(Result<void>)> done) {
  return [&scheduler, table = std::move(table), change = std::move(change),
          done = std::move(done)](const Result<LibraryStep>& step) {
    if (!step) return done(step.error());
    if (table->library().version == step->before)
      change_in_memory(scheduler, table->library(), step->after, change);
    done({});
  };
}

}  // namespace

Tables::Tables(const Archive& archive, Bus& bus, const Rulebook& rules,
               std::chrono::seconds unload_after)
    : archive_(archive),
      services_{archive.scheduler,
                archive.log,
                bus,
                archive.dice,
                archive.ids,
                rules,
                [&archive](const TableId& id, const Library& known, auto done) {
                  refresh_library(archive.scheduler, archive.libraries, id, known, std::move(done));
                },
                [&archive](const TableId& id, const std::string& name) {
                  archive.index.rename(id, name);
                }},
      unload_after_(unload_after) {
  tick();
}

std::shared_ptr<LiveTable> Tables::open(const TableId& id) {
  auto& loaded = loaded_[id];
  if (!loaded.table) loaded.table = LiveTable::load(services_, id);
  loaded.unused_for = {};
  return loaded.table;
}

Result<LibraryClaim> Tables::claim_library(const TableId& id) {
  LibraryClaim claim = std::make_shared<std::shared_ptr<LiveTable>>(open(id));
  auto& current = loaded_.at(id).library_claim;
  if (!current.expired()) {
    return reject(Code::conflict,
                  "An import or an edit is under way in this library. Try again when it has ended");
  }
  current = claim;
  return claim;
}

void Tables::add_creatures(const TableId& id, LibraryChange change,
                           std::function<void(Result<void>)> done) {
  auto put = [creatures = std::move(change.creatures)](Bestiary& library) {
    library.put_all(creatures);
  };
  archive_.libraries.put(
      id, std::move(change.stored),
      then_in_memory(archive_.scheduler, open(id), std::move(put), std::move(done)));
}

void Tables::remove_creature(const TableId& id, const CreatureId& creature,
                             std::function<void(Result<void>)> done) {
  const auto drop = [creature](Bestiary& library) { library.drop(creature); };
  archive_.libraries.remove(id, creature,
                            then_in_memory(archive_.scheduler, open(id), drop, std::move(done)));
}

// The log goes first, so that a failure half way leaves a listed table to delete again.
void Tables::erase(const TableId& id, std::function<void(Result<void>)> done) {
  services_.log.erase(id, [this, id, done = std::move(done)](const Result<void>& erased) {
    if (!erased) return done(erased);
    spdlog::info("Table {} is deleted", id.text);
    services_.bus.publish(id, "deleted");
    if (const auto loaded = loaded_.extract(id)) {
      let_go(archive_.scheduler, *loaded.mapped().table);
      loaded.mapped().table->refresh();
    }
    archive_.index.remove(id, done);
  });
}

bool Tables::is_idle() const {
  return std::ranges::all_of(loaded_,
                             [](const auto& each) { return each.second.table->is_idle(); });
}

void Tables::close_all() {
  for (const auto& [id, loaded] : loaded_) {
    loaded.table->close_viewers(CloseCode::going_away, "The server is stopping");
    loaded.table->unload();
  }
}

void Tables::tick() {
  for (auto each = loaded_.begin(); each != loaded_.end();) {
    auto& [table, unused_for, library_claim] = each->second;
    unused_for =
        table.use_count() > 1 ? std::chrono::seconds() : unused_for + LiveTable::tick_interval;
    if (unused_for <= unload_after_) {
      table->tick();
      ++each;
      continue;
    }
    let_go(archive_.scheduler, *table);
    spdlog::debug("Table {} is unloaded", each->first.text);
    each = loaded_.erase(each);
  }
  services_.scheduler.after(LiveTable::tick_interval, [this] { tick(); });
}

}  // namespace rk
