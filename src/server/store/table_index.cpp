#include "server/store/table_index.hpp"

#include <algorithm>
#include <charconv>
#include <map>

namespace rk {
namespace {

// One hash holds two fields for each table: "<id>:at" and "<id>:name".
constexpr std::string_view key = "rk:tables";

body::TableList to_list(RedisReply hash) {
  std::map<std::string_view, std::string_view> fields;
  for (std::size_t index = 0; index < hash.size(); index += 2) {
    fields[hash[index].text()] = hash[index + 1].text();
  }
  body::TableList list;
  for (const auto& [field, value] : fields) {
    if (!field.ends_with(":at")) continue;
    auto& table = list.tables.emplace_back();
    table.table_id.text = field.substr(0, field.find(':'));
    std::from_chars(value.data(), value.data() + value.size(), table.at);
    const auto name = fields.find(table.table_id.text + ":name");
    if (name != fields.end()) table.name = name->second;
  }
  std::ranges::sort(list.tables, std::greater(), &body::TableSummary::at);
  return list;
}

}  // namespace

void TableIndex::add(const body::TableSummary& table, std::function<void(Result<void>)> done) {
  const auto& id = table.table_id.text;
  redis_.send_durably({"HSET", key, id + ":at", std::to_string(table.at), id + ":name", table.name},
                      report_to(std::move(done)));
}

void TableIndex::rename(const TableId& table, const std::string& name) {
  redis_.send({"HSET", key, table.text + ":name", name}, ignore_reply);
}

void TableIndex::remove(const TableId& table, std::function<void(Result<void>)> done) {
  redis_.send_durably({"HDEL", key, table.text + ":at", table.text + ":name"},
                      report_to(std::move(done)));
}

void TableIndex::count(std::function<void(Result<std::size_t>)> done) {
  redis_.send({"HLEN", key}, [done = std::move(done)](RedisReply fields) {
    if (fields.failed()) return done(storage_unavailable());
    done(static_cast<std::size_t>(fields.integer() / 2));
  });
}

void TableIndex::list(std::function<void(Result<body::TableList>)> done) {
  redis_.send({"HGETALL", key}, [done = std::move(done)](RedisReply reply) {
    if (reply.failed()) return done(storage_unavailable());
    done(to_list(reply));
  });
}

}  // namespace rk
