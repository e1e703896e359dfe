#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/types/rejection.hpp"
#include "server/store/redis_address.hpp"
#include "server/store/redis_reply.hpp"

namespace rk {

class EventLoop;

// One pipelined connection that mends itself. All commands of a loop turn go out in one write,
// which Redis answers after one sync of its disk.
class Redis {
 public:
  using Arguments = std::vector<std::string_view>;
  using OnReply = std::function<void(RedisReply)>;

  virtual ~Redis() = default;

  // The callback always runs, and never before this returns. If the reply has `failed()`, the
  // command may still have run.
  virtual void send(const Arguments& command, OnReply on_reply) = 0;

  // What EVALSHA calls a file of store/scripts/.
  virtual std::string_view script(std::string_view file) const = 0;

  virtual bool is_ready() const = 0;
  virtual bool is_idle() const = 0;

  // Why it isn't ready.
  virtual const std::string& problem() const = 0;
};

std::unique_ptr<Redis> connect_redis(EventLoop& loop, RedisAddress address);

inline Rejection storage_unavailable() {
  return {Code::unavailable, "The server can't reach its storage. Try again in a moment"};
}

// For a command whose reply matters only as success or failure.
inline Redis::OnReply report_to(std::function<void(Result<void>)> done) {
  return [done = std::move(done)](RedisReply reply) {
    done(reply.failed() ? Result<void>(storage_unavailable()) : Result<void>());
  };
}

}  // namespace rk
