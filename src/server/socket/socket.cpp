#include "server/socket/socket.hpp"

#include "server/loop/timer.hpp"

namespace rk {
namespace {

using boost::system::error_code;

struct Lingering {
  Socket socket;
  Ticket ticket;
  Timer deadline{socket.get_executor(), std::chrono::seconds(2)};
};

void discard_input(const std::shared_ptr<Lingering>& lingering) {
  static std::array<char, 16UL * 1024> bin;
  lingering->socket.async_read_some(boost::asio::buffer(bin),
                                    [lingering](error_code error, std::size_t) {
                                      if (!error) return discard_input(lingering);
                                      lingering->deadline.cancel();
                                    });
}

}  // namespace

void close_gently(Socket socket, Ticket ticket) {
  error_code error;
  socket.shutdown(Socket::shutdown_send, error);
  if (error) return;
  const auto lingering =
      std::make_shared<Lingering>(Lingering{std::move(socket), std::move(ticket)});
  lingering->deadline.async_wait(
      [lingering](error_code ignored) { lingering->socket.close(ignored); });
  discard_input(lingering);
}

}  // namespace rk
