#include "server/store/redis_log_store.hpp"

#include "server/store/table_keys.hpp"

namespace rk {

void RedisLogStore::append(const TableId& table, const std::string& head,
                           const std::vector<LogEntry>& entries,
                           std::function<void(Appended)> done) {
  const auto key = log_key(table);
  Redis::Arguments command{"EVALSHA", redis_.script("append.lua"), "1", key, head};
  for (const auto& entry : entries) command.insert(command.end(), {entry.id, entry.commit});
  redis_.send(command, [done = std::move(done)](RedisReply reply) {
    if (reply.failed()) return done(Appended::unknown);
    done(reply.integer() == 1 ? Appended::committed : Appended::conflicted);
  });
}

void RedisLogStore::read(const TableId& table, const std::string& first, std::size_t most,
                         std::function<void(Result<std::vector<LogEntry>>)> done) {
  const auto on_reply = [done = std::move(done)](RedisReply reply) {
    if (reply.error().starts_with("WRONGTYPE")) {
      return done(reject(Code::conflict, "its key in Redis doesn't hold a stream"));
    }
    if (reply.failed()) return done(storage_unavailable());
    std::vector<LogEntry> entries;
    for (std::size_t index = 0; index < reply.size(); ++index) {
      const auto entry = reply[index];
      entries.push_back({std::string(entry[0].text()), std::string(entry[1][1].text())});
    }
    done(std::move(entries));
  };
  redis_.send({"XRANGE", log_key(table), first.empty() ? "-" : first.c_str(), "+", "COUNT",
               std::to_string(most)},
              on_reply);
}

void RedisLogStore::save_snapshot(const TableId& table, const std::string& name,
                                  const std::string& snapshot) {
  redis_.send({"HSET", snapshot_key(table), name, snapshot}, [](RedisReply /*unused*/) {});
}

void RedisLogStore::load_snapshot(const TableId& table, const std::string& name,
                                  std::function<void(std::optional<std::string>)> done) {
  redis_.send({"HGET", snapshot_key(table), name}, [done = std::move(done)](RedisReply reply) {
    done(reply.text().empty() ? std::nullopt : std::optional<std::string>(reply.text()));
  });
}

void RedisLogStore::erase(const TableId& table, std::function<void(Result<void>)> done) {
  redis_.send({"UNLINK", log_key(table), snapshot_key(table), library_key(table)},
              report_to(std::move(done)));
}

}  // namespace rk
