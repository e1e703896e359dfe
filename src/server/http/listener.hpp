#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "server/http/http_services.hpp"

namespace rk {

class EventLoop;

struct ListenAddress {
  std::string host = "0.0.0.0";
  std::uint16_t port = 8420;
};

// The server's port. It speaks HTTP, and hands tables' sockets to sessions.
class Listener {
 public:
  // Takes the port, or throws a StartupError that names the flag. Connections wait until `start`.
  Listener(EventLoop& loop, const ListenAddress& address, std::string_view flag);
  ~Listener();

  // As bound: a name is resolved, and port 0 has become a real one.
  ListenAddress address() const;

  void start(HttpServices services);
  void stop();

 private:
  struct Acceptor;
  std::unique_ptr<Acceptor> acceptor_;
};

}  // namespace rk
