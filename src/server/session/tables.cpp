#include "server/session/tables.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "protocol/stored.hpp"

namespace rk {

Tables::Tables(Scheduler& scheduler, LogStore& log, TableIndex& index,
               const Surroundings& surroundings, std::chrono::milliseconds unload_after)
    : services_{scheduler, log, surroundings,
                [&index](const TableId& id, const std::string& name) { index.rename(id, name); }},
      index_(index),
      unload_after_(unload_after) {
  sweep();
}

std::shared_ptr<LiveTable> Tables::open(const TableId& id) {
  auto& loaded = loaded_[id];
  if (!loaded.table) loaded.table = std::make_shared<LiveTable>(services_, id);
  loaded.was_used = true;
  return loaded.table;
}

void Tables::create(const std::string& name, std::function<void(Result<TableId>)> done) {
  auto& outside = services_.surroundings;
  const body::TableSummary table{{outside.ids.next_id()}, name, services_.scheduler.wall_time_ms()};
  const Commit first{.at = table.at,
                     .actor = {Role::dm},
                     .command_id = {outside.ids.next_id()},
                     .events = {TableNamed{name}}};
  const auto on_listed = [table, done](const Result<void>& listed) {
    if (!listed) return done(listed.error());
    spdlog::info("Table {} is created", table.table_id.text);
    done(table.table_id);
  };
  services_.log.append(table.table_id, "", {{new_entry_id(1, outside.dice), stored::encode(first)}},
                       [this, table, on_listed](Appended appended) {
                         if (appended != Appended::committed)
                           return on_listed(storage_unavailable());
                         index_.add(table, on_listed);
                       });
}

// The log goes first, so that a failure half way leaves a listed table to delete again.
void Tables::erase(const TableId& id, std::function<void(Result<void>)> done) {
  services_.log.erase(id, [this, id, done = std::move(done)](const Result<void>& erased) {
    if (!erased) return done(erased);
    spdlog::info("Table {} is deleted", id.text);
    if (auto loaded = loaded_.extract(id)) loaded.mapped().table->refresh();
    index_.remove(id, done);
  });
}

bool Tables::is_idle() const {
  return std::ranges::all_of(loaded_,
                             [](const auto& each) { return each.second.table->is_idle(); });
}

void Tables::close_all() {
  for (const auto& [id, loaded] : loaded_) {
    loaded.table->close_viewers(CloseCode::going_away, "The server is stopping");
    loaded.table->save_snapshot();
  }
}

// A table goes at the second sweep in a row that finds nobody holding it.
void Tables::sweep() {
  for (auto each = loaded_.begin(); each != loaded_.end();) {
    auto& [table, was_used] = each->second;
    const bool is_held = table.use_count() > 1;
    if (std::exchange(was_used, is_held) || is_held) {
      ++each;
      continue;
    }
    table->save_snapshot();
    spdlog::debug("Table {} is unloaded", each->first.text);
    each = loaded_.erase(each);
  }
  services_.scheduler.after(unload_after_ / 2, [this] { sweep(); });
}

}  // namespace rk
