#include "server/library/library.hpp"

#include <spdlog/spdlog.h>

#include "protocol/stored/stored.hpp"
#include "server/loop/background.hpp"

namespace rk {
namespace {

void load_library(Scheduler& scheduler, LibraryStore& store, const TableId& table,
                  std::function<void(Result<Bestiary>)> done) {
  store.load(table, [&scheduler, table, done = std::move(done)](Result<StoredCreatures> loaded) {
    if (!loaded) return done(loaded.error());
    if (loaded->empty()) return done(Bestiary());
    auto decode = [table, all = std::move(*loaded)]() -> Result<Bestiary> {
      std::vector<Creature> creatures;
      for (const auto& [id, json] : all) {
        if (auto creature = stored::decode_creature(json)) {
          creatures.push_back(std::move(*creature));
        } else {
          spdlog::warn("Table {}: can't read the creature {:?}: {:?}", table.text, id,
                       creature.error().message);
        }
      }
      return Bestiary(std::move(creatures));
    };
    compute(scheduler, Lane::brief, std::move(decode), done);
  });
}

}  // namespace

LibraryChange LibraryChange::of(std::vector<Creature> creatures) {
  StoredCreatures json;
  for (const auto& creature : creatures) json[creature.id.text] = stored::encode(creature);
  return {Bestiary(std::move(creatures)), std::move(json)};
}

Result<void> check_room(const Bestiary& library, std::size_t more) {
  if (library.size() + more <= limits::library_creatures) return {};
  return reject(Code::limit_exceeded, "A table's library holds at most {} creatures",
                limits::library_creatures);
}

void refresh_library(Scheduler& scheduler, LibraryStore& store, const TableId& table,
                     const Library& known, std::function<void(Result<Library>)> done) {
  store.version(table, [&scheduler, &store, table, known,
                        done = std::move(done)](const Result<LibraryVersion>& version) {
    if (!version) return done(version.error());
    if (*version == known.version) return done(known);
    load_library(scheduler, store, table, [done, version = *version](Result<Bestiary> loaded) {
      if (loaded) return done(Library{std::move(*loaded), version});
      done(loaded.error());
    });
  });
}

}  // namespace rk
