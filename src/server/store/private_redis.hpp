#pragma once

#include <sys/types.h>

#include <filesystem>

#include "server/loop/scheduler.hpp"
#include "server/store/file_handle.hpp"
#include "server/store/redis_address.hpp"

namespace rk {

// When a running server has the directory: fail, or use the Redis that it started.
enum class IfInUse : unsigned char { fail, share };

// A redis-server of our own in the data directory: locked, restarted when it dies, and stopped
// with us. Make it on the main thread, whose death is what the child watches for.
class PrivateRedis {
 public:
  // Throws StartupError.
  PrivateRedis(Scheduler& scheduler, const std::filesystem::path& data_directory,
               IfInUse if_in_use);
  PrivateRedis(const PrivateRedis&) = delete;
  PrivateRedis& operator=(const PrivateRedis&) = delete;
  ~PrivateRedis();

  RedisAddress address() const;
  bool has_ever_exited() const { return has_ever_exited_; }
  std::filesystem::path log_file() const { return directory_ / "redis.log"; }

 private:
  void spawn();
  void supervise();

  Scheduler& scheduler_;
  std::filesystem::path program_;
  std::filesystem::path directory_;
  FileHandle directory_handle_;
  FileHandle server_lock_;
  FileHandle redis_lock_;
  pid_t child_ = 0;
  bool has_ever_exited_ = false;
};

}  // namespace rk
