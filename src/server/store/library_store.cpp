#include "server/store/library_store.hpp"

#include "server/access/randomness.hpp"
#include "server/store/table_keys.hpp"

namespace rk {
namespace {

constexpr std::size_t creatures_per_scan = 100;
constexpr std::size_t bytes_per_put = 256UL * 1024;
constexpr std::string_view version_field = "#version";  // no creature has this id

}  // namespace

void LibraryStore::version(const TableId& table, std::function<void(Result<LibraryVersion>)> done) {
  redis_.send({"HGET", library_key(table), version_field},
              [done = std::move(done)](RedisReply reply) {
                if (reply.error().starts_with("WRONGTYPE"))
                  return done(reject(Code::conflict, "its key in Redis doesn't hold a hash"));
                if (reply.failed()) return done(storage_unavailable());
                done(LibraryVersion{std::string(reply.text())});
              });
}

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
          if (fields[index].text() == version_field) continue;
          found[std::string(fields[index].text())] = fields[index + 1].text();
        }
        const std::string next(reply[0].text());
        if (next == "0") return done(std::move(found));
        scan(table, next, std::move(found), std::move(done));
      });
}

void LibraryStore::put(const TableId& table, StoredCreatures creatures, OnChanged done) {
  if (creatures.empty()) return done(LibraryStep{});
  StoredCreatures slice;
  for (std::size_t bytes = 0; !creatures.empty() && bytes < bytes_per_put;)
    bytes += slice.insert(creatures.extract(creatures.begin())).position->second.size();

  Redis::Arguments command{"HSET"};
  for (const auto& [id, json] : slice) command.insert(command.end(), {id, json});
  change(table, command,
         [this, table, rest = std::move(creatures),
          done = std::move(done)](Result<LibraryStep> first) mutable {
           if (!first || rest.empty()) return done(first);
           put(table, std::move(rest),
               [first = *first, done = std::move(done)](Result<LibraryStep> whole) {
                 if (whole)
                   whole->before = whole->before == first.after ? first.before : std::nullopt;
                 done(std::move(whole));
               });
         });
}

void LibraryStore::remove(const TableId& table, const CreatureId& id, OnChanged done) {
  change(table, {"HDEL", id.text}, std::move(done));
}

void LibraryStore::change(const TableId& table, const Redis::Arguments& change, OnChanged done) {
  static const auto script = script_hash("change_library.lua");
  const LibraryVersion after{random_secret()};
  const auto log = log_key(table);
  const auto library = library_key(table);
  Redis::Arguments command{"EVALSHA", script, "2", log, library, version_field, after.text};
  command.insert(command.end(), change.begin(), change.end());
  redis_.send_durably(command, [after, done = std::move(done)](RedisReply before) {
    if (before.failed()) return done(storage_unavailable());
    if (before.is_nil()) return done(reject(Code::not_found, "This table has been deleted"));
    done(LibraryStep{LibraryVersion{std::string(before.text())}, after});
  });
}

}  // namespace rk
