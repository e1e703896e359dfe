#include "server/store/storage.hpp"

#include <spdlog/spdlog.h>

#include "server/loop/event_loop.hpp"
#include "server/loop/startup_error.hpp"

namespace rk {

// A Redis that is loading its data gets all the time it needs.
Storage::Storage(EventLoop& loop, Metrics& metrics, const StorageOptions& options,
                 IfInUse if_in_use, const bool& must_stop)
    : connection_(connect_redis(
          loop,
          options.redis ? *options.redis
                        : own_.emplace(loop, options.data_directory, if_in_use).address(),
          options.replicas)),
      log(redis, metrics) {
  constexpr std::chrono::seconds time_to_reach_redis{3};
  const auto has_failed = [&] { return own_ && own_->has_ever_exited(); };
  while (!loop.run_until([&] { return redis.is_ready() || must_stop || has_failed(); },
                         time_to_reach_redis)) {
    if (options.redis && !redis.problem().starts_with("LOADING")) {
      throw StartupError(
          "Can't use the Redis at {}: {}. Check --redis, or leave it out to run a private one",
          options.redis->place(), redis.problem());
    }
    spdlog::info("Waiting for Redis to load its data");
  }
  if (has_failed()) {
    throw StartupError("The private Redis won't start. The reason is at the end of {}",
                       own_->log_file().string());
  }
}

}  // namespace rk
