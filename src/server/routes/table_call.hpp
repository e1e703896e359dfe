#pragma once

#include "server/routes/api.hpp"

namespace rk {

// A request to a route under /api/tables/{id}, with a genuine token of a role that it takes.
// Copy it to answer later.
struct TableCall {
  const Api& api;
  HttpRequest request;
  Respond respond;
  TableId table;
  Credential credential;

  // Queues a command, or with none a look at the table, which is also when a revoked token is
  // found out. A rejection becomes the response.
  void submit(Job job, std::function<void(const Served&)> then) const;
};

struct RouteAccess {
  std::vector<Role> roles;
  bool host_too = false;
  Allowance allowance;
  bool reads_library = false;
};

void add_table_route(Router& router, const Api& api, std::string_view method,
                     std::string_view pattern, const RouteAccess& access,
                     std::function<void(const TableCall&)> handle);

// For a route that starts with a look at the table.
void add_table_look(Router& router, const Api& api, std::string_view method,
                    std::string_view pattern, const RouteAccess& access,
                    void (*handle)(const TableCall&, const Table&));

}  // namespace rk
