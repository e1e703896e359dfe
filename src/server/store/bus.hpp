#pragma once

#include <functional>
#include <string_view>

#include "core/types/ids.hpp"

namespace rk {

// Carries word between the nodes that have one table open. It may lose or repeat any message, and
// the sender hears its own.
class Bus {
 public:
  virtual ~Bus() = default;

  // `on_joined` runs each time that listening starts, which is also after a lost connection.
  virtual void join(const TableId& table, std::function<void()> on_joined,
                    std::function<void(std::string_view)> on_message) = 0;
  virtual void leave(const TableId& table) = 0;
  virtual void publish(const TableId& table, std::string_view message) = 0;
};

}  // namespace rk
