#pragma once

#include <fmt/core.h>

#include <stdexcept>

namespace rk {

// Stops the server from starting. Its message is one line that says what to do.
class StartupError : public std::runtime_error {
 public:
  template <class... Args>
  explicit StartupError(fmt::format_string<Args...> message, Args&&... args)
      : std::runtime_error(fmt::format(message, std::forward<Args>(args)...)) {}
};

}  // namespace rk
