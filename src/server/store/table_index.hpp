#pragma once

#include "protocol/wire/http_bodies.hpp"
#include "server/store/redis.hpp"

namespace rk {

// The host's list of tables. Names are copied here, so that listing opens no log.
class TableIndex {
 public:
  explicit TableIndex(Redis& redis) : redis_(redis) {}

  void add(const body::TableSummary& table, std::function<void(Result<void>)> done);
  void rename(const TableId& table, const std::string& name);
  void remove(const TableId& table, std::function<void(Result<void>)> done);

  void count(std::function<void(Result<std::size_t>)> done);

  // Newest first.
  void list(std::function<void(Result<body::TableList>)> done);

 private:
  Redis& redis_;
};

}  // namespace rk
