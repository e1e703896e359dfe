#pragma once

#include <string>
#include <string_view>

#include "core/types/rejection.hpp"

namespace rk {

struct RedisAddress {
  std::string host;
  std::string port = "6379";
  std::string unix_socket;  // used in place of the host when it is set
  std::string user;
  std::string password;
  std::string database;

  // For messages. It holds no password.
  std::string place() const { return unix_socket.empty() ? host + ":" + port : unix_socket; }
};

// Reads redis://[user:password@]host[:port][/database] or unix:///path.
Result<RedisAddress> parse_redis_url(std::string_view text);

}  // namespace rk
