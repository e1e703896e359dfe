#pragma once

#include "server/http/router.hpp"
#include "server/http/socket.hpp"

namespace rk {

struct SessionServices;

struct HttpServices {
  EventLoop& loop;
  Router router;
  const SessionServices& sessions;
};

// Answers the connection's requests one at a time, until it closes or becomes a WebSocket.
void serve_http(const HttpServices& services, Socket socket);

}  // namespace rk
