#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "server/http/router.hpp"

namespace rk {

class EventLoop;
struct SessionServices;

struct ListenAddress {
  std::string host = "0.0.0.0";
  std::uint16_t port = 8420;
};

// The server's port. It speaks HTTP, and hands tables' sockets to sessions.
class Listener {
 public:
  // Takes the port, or throws StartupError. Connections wait until `start`.
  Listener(EventLoop& loop, const ListenAddress& address);
  ~Listener();

  // As bound: a name is resolved, and port 0 has become a real one.
  ListenAddress address() const;

  void start(Router router, const SessionServices& sessions);
  void stop();

 private:
  struct Acceptor;
  std::unique_ptr<Acceptor> acceptor_;
};

}  // namespace rk
