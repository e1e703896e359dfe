#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/types/rejection.hpp"

namespace rk {

struct RedisEndpoint {
  std::string host;  // or the path of a Unix socket
  std::string port;  // empty for a Unix socket

  std::string place() const { return port.empty() ? host : host + ":" + port; }
  auto operator<=>(const RedisEndpoint&) const = default;
};

struct RedisLogin {
  std::string user;
  std::string password;
};

// Paths of PEM files. With no authority, the system's are trusted.
struct TlsFiles {
  std::string authority;
  std::string certificate;
  std::string key;
};

enum class RedisLayout : unsigned char { single, sentinel, cluster };

struct RedisAddress {
  RedisLayout layout = RedisLayout::single;
  std::vector<RedisEndpoint> endpoints;  // the Redis, its Sentinels, or some nodes of its Cluster
  std::string primary_name;              // as the Sentinels know it
  RedisLogin login;
  RedisLogin sentinel_login;
  std::string database;
  std::optional<TlsFiles> tls;

  // For messages. It holds no password.
  std::string place() const;
};

// docs/hosting.md lists the forms. A rejection never repeats the URL, which may hold a password.
Result<RedisAddress> parse_redis_url(std::string_view text);

}  // namespace rk
