#pragma once

#include <boost/beast/http/message.hpp>
#include <boost/beast/http/string_body.hpp>

#include "server/socket/session.hpp"
#include "server/socket/socket.hpp"

namespace rk {

using BeastRequest = boost::beast::http::request<boost::beast::http::string_body>;

struct Upgrade {
  TableId table;
  std::string address;
  Socket socket;
  Ticket ticket;
};

// Takes over a connection that asked to upgrade, and runs a Session on it until it closes.
void serve_web_socket(EventLoop& loop, const SessionServices& services, Upgrade upgrade,
                      const BeastRequest& request);

}  // namespace rk
