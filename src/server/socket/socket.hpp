#pragma once

#include <boost/asio/ip/tcp.hpp>

#include "server/access/quota.hpp"
#include "server/loop/event_loop.hpp"

namespace rk {

using Socket = boost::asio::basic_stream_socket<boost::asio::ip::tcp, EventLoop::Executor>;

// Closing with input unread would reset the connection, and the peer could lose our last words.
// This stops sending, then discards input until the peer closes or a moment has passed.
void close_gently(Socket socket, Ticket ticket);

}  // namespace rk
