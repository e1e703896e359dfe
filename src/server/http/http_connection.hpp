#pragma once

#include "server/http/http_services.hpp"
#include "server/socket/socket.hpp"

namespace rk {

// Answers the connection's requests one at a time, until it closes or becomes a WebSocket.
void serve_http(EventLoop& loop, const HttpServices& services, Socket socket);

}  // namespace rk
