#pragma once

#include "server/store/connection/link.hpp"

namespace rk {

inline constexpr int cluster_slots = 16'384;

// A primary, and the slots that it serves.
struct RedisShard {
  int first_slot = 0;
  int last_slot = cluster_slots - 1;
  RedisEndpoint endpoint;
};

using RedisShards = std::vector<RedisShard>;  // in the order of their slots

// Finds the primaries: by asking the Sentinels or the Cluster, or from the address alone.
class RedisScout {
 public:
  RedisScout(EventLoop& loop, const RedisAddress& address, std::shared_ptr<Tls> tls)
      : loop_(loop), address_(address), tls_(std::move(tls)), sources_(address.endpoints) {}

  void locate(std::function<void(Result<RedisShards>)> done);

  // The next question goes to another source, in case this one's news is stale.
  void doubt();

 private:
  Result<RedisShards> read_primary(RedisReply reply) const;
  Result<RedisShards> read_slots(RedisReply reply);

  EventLoop& loop_;
  const RedisAddress& address_;
  std::shared_ptr<Tls> tls_;
  std::vector<RedisEndpoint> sources_;
  std::size_t turn_ = 0;
  std::shared_ptr<RedisLink> link_;
  std::string problem_;
  bool is_doubted_ = false;
};

}  // namespace rk
