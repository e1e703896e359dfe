#pragma once

#include <optional>

#include "server/store/redis.hpp"

// The client's part of the Redis Cluster specification.
namespace rk {

// Of the command's first key.
int cluster_slot_of(const Redis::Arguments& command);

struct Redirection {
  RedisEndpoint to;
  bool is_for_now = false;  // ASK: the slot is on its way there, and this key has gone ahead
};

// Reads a MOVED or ASK error that came from `sender`.
std::optional<Redirection> redirection_in(std::string_view error, const RedisEndpoint& sender);

}  // namespace rk
