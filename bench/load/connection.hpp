#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "plan.hpp"

namespace rk::load {

enum class Opcode : std::uint8_t { text = 1, binary = 2, close = 8, ping = 9, pong = 10 };

void append_frame(std::string& out, Opcode opcode, std::string_view payload);

// A WebSocket to a port on loopback. It is written by hand, since a library's cost per message
// would make the generator the bottleneck. Any fault throws.
class Connection {
 public:
  // Blocks until the seat's greeting is done.
  Connection(const Seat& seat, Opcode opcode);
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  ~Connection();

  int descriptor() const { return descriptor_; }
  void send(std::string_view frames) const;

  // Reads once, and answers heartbeats by itself.
  void receive(const std::function<void(std::string_view)>& on_message);

 private:
  std::string_view read_some() const;
  void send_frame(Opcode opcode, std::string_view payload) const;
  void upgrade(const std::string& path);

  int descriptor_;
  std::string partial_;  // bytes that aren't yet a whole frame
};

}  // namespace rk::load
