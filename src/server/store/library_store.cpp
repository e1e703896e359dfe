#include "server/store/library_store.hpp"

#include "server/store/table_keys.hpp"

namespace rk {
namespace {

constexpr std::size_t creatures_per_scan = 100;
constexpr std::size_t bytes_per_put = 256UL * 1024;

}  // namespace

void LibraryStore::load(const TableId& table, std::function<void(Result<StoredCreatures>)> done) {
  scan(table, "0", {}, std::move(done));
}

void LibraryStore::scan(const TableId& table, const std::string& cursor, StoredCreatures found,
                        std::function<void(Result<StoredCreatures>)> done) {
  redis_.send(
      {"HSCAN", library_key(table), cursor, "COUNT", std::to_string(creatures_per_scan)},
      [this, table, found = std::move(found), done = std::move(done)](RedisReply reply) mutable {
        if (reply.failed()) return done(storage_unavailable());
        const auto fields = reply[1];
        for (std::size_t index = 0; index < fields.size(); index += 2) {
          found[std::string(fields[index].text())] = fields[index + 1].text();
        }
        const std::string next(reply[0].text());
        next == "0" ? done(std::move(found)) : scan(table, next, std::move(found), std::move(done));
      });
}

void LibraryStore::put(const TableId& table, StoredCreatures creatures,
                       std::function<void(Result<void>)> done) {
  if (creatures.empty()) return done({});
  StoredCreatures slice;
  for (std::size_t bytes = 0; !creatures.empty() && bytes < bytes_per_put;)
    bytes += slice.insert(creatures.extract(creatures.begin())).position->second.size();

  const auto log = log_key(table);
  const auto library = library_key(table);
  Redis::Arguments command{"EVALSHA", redis_.script("put_creatures.lua"), "2", log, library};
  for (const auto& [id, json] : slice) command.insert(command.end(), {id, json});
  redis_.send(command, [this, table, rest = std::move(creatures),
                        done = std::move(done)](RedisReply reply) mutable {
    if (reply.failed()) return done(storage_unavailable());
    if (reply.integer() == 0) return done(reject(Code::not_found, "This table has been deleted"));
    put(table, std::move(rest), std::move(done));
  });
}

void LibraryStore::remove(const TableId& table, const CreatureId& id,
                          std::function<void(Result<void>)> done) {
  redis_.send({"HDEL", library_key(table), id.text}, report_to(std::move(done)));
}

}  // namespace rk
