#pragma once

#include <cstdint>
#include <string_view>

namespace rk {

// 4400 to 4499 tell a client not to retry. Any other code tells it to reconnect.
enum class CloseCode : std::uint16_t {
  going_away = 1001,
  try_again = 1013,
  bad_hello = 4400,
  bad_token = 4401,
  unreadable_table = 4409,
  too_many_bad_tokens = 4429,
};

// One viewer's socket. None of these calls back into the caller.
class Channel {
 public:
  virtual ~Channel() = default;

  virtual void send(std::string_view json) = 0;
  virtual void close(CloseCode code, std::string_view reason) = 0;

  // Reads on, if it had stopped because its session wanted no more input.
  virtual void resume_reading() = 0;
};

}  // namespace rk
