#include "server/store/secret.hpp"

namespace rk {

// It reads first, so that a server can start on a Redis that is out of memory.
void agree_on_secret(Redis& redis, const std::string& offered,
                     std::function<void(Result<std::string>)> done) {
  static constexpr std::string_view secret_key = "rk:secret";
  redis.send({"GET", secret_key}, [&redis, offered, done = std::move(done)](RedisReply held) {
    if (!held.text().empty()) return done(std::string(held.text()));
    if (held.failed())
      return done(
          reject(Code::unavailable, "{} can't be read in Redis ({})", secret_key, held.error()));
    if (!held.is_nil())
      return done(
          reject(Code::conflict, "{} is empty in Redis. Delete it, then try again", secret_key));
    redis.send_durably({"SET", secret_key, offered, "NX"}, [&redis, offered, done](RedisReply set) {
      if (set.failed()) {
        return done(reject(Code::unavailable,
                           "Redis takes no writes ({}). Mend that, then try again", set.error()));
      }
      if (set.is_nil()) return agree_on_secret(redis, offered, done);
      done(offered);
    });
  });
}

}  // namespace rk
