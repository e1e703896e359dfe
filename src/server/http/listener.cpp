#include "server/http/listener.hpp"

#include <spdlog/spdlog.h>

#include "server/http/http_connection.hpp"
#include "server/loop/startup_error.hpp"

namespace rk {
namespace {

namespace asio = boost::asio;
using asio::ip::tcp;
using boost::system::error_code;

tcp::endpoint resolve(EventLoop& loop, const ListenAddress& address, std::string_view flag) {
  error_code error;
  const auto literal = asio::ip::make_address(address.host, error);
  if (!error) return {literal, address.port};
  const auto found = tcp::resolver(loop.executor()).resolve(tcp::v4(), address.host, "", error);
  if (error)
    throw StartupError("No address is known for \"{}\". Choose another with {}", address.host,
                       flag);
  return {found.begin()->endpoint().address(), address.port};
}

}  // namespace

struct Listener::Acceptor {
  EventLoop& loop;
  asio::basic_socket_acceptor<tcp, EventLoop::Executor> socket{loop.executor()};
  std::optional<HttpServices> services;

  void accept() {
    socket.async_accept([this](error_code error, Socket connection) {
      if (error == asio::error::operation_aborted || error == asio::error::bad_descriptor) return;
      if (error) {
        // Most likely out of file descriptors, which trying again at once would only spin on.
        spdlog::warn("Can't accept a connection: {}", error.message());
        return loop.after(std::chrono::milliseconds(250), [this] { accept(); });
      }
      connection.set_option(tcp::no_delay(true), error);
      if (services) serve_http(loop, *services, std::move(connection));
      accept();
    });
  }
};

Listener::Listener(EventLoop& loop, const ListenAddress& address, std::string_view flag)
    : acceptor_(std::make_unique<Acceptor>(Acceptor{loop})) {
  const auto endpoint = resolve(loop, address, flag);
  auto& socket = acceptor_->socket;
  error_code error;
  socket.open(endpoint.protocol(), error);
  if (!error) socket.set_option(tcp::acceptor::reuse_address(true), error);
  if (!error) socket.bind(endpoint, error);
  if (!error) socket.listen(tcp::acceptor::max_listen_connections, error);
  if (error == asio::error::address_in_use) {
    throw StartupError(
        "Port {} is taken. Stop the program that has it, or choose another with {} HOST:PORT",
        address.port, flag);
  }
  if (error) {
    throw StartupError("Can't listen on {}:{}: {}. Choose another address with {}", address.host,
                       address.port, error.message(), flag);
  }
}

Listener::~Listener() = default;

ListenAddress Listener::address() const {
  const auto endpoint = acceptor_->socket.local_endpoint();
  return {endpoint.address().to_string(), endpoint.port()};
}

void Listener::start(HttpServices services) {
  acceptor_->services.emplace(std::move(services));
  acceptor_->accept();
}

void Listener::stop() { acceptor_->socket.close(); }

}  // namespace rk
