#include "server/socket/web_socket.hpp"

#include <boost/asio/post.hpp>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>

#include "core/limits.hpp"
#include "server/loop/timer.hpp"
#include "server/operation/metrics.hpp"
#include "server/socket/outbox.hpp"

namespace rk {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
using boost::system::error_code;

constexpr std::chrono::seconds ping_interval{30};
constexpr std::chrono::seconds time_to_close{2};
constexpr std::size_t input_kept_when_idle = 2048;

// The stream under Beast. Beast reads the socket itself, but its writes join the outbox's queue.
class OutboxStream {
 public:
  using executor_type = EventLoop::Executor;  // NOLINT(readability-identifier-naming)

  explicit OutboxStream(Outbox& outbox) : outbox_(outbox) {}

  executor_type get_executor() { return next_layer().get_executor(); }
  Socket& next_layer() { return outbox_.socket(); }

  template <class Buffers, class Handler>
  void async_read_some(const Buffers& buffers, Handler&& handler) {
    next_layer().async_read_some(buffers, std::forward<Handler>(handler));
  }

  template <class Buffers, class Handler>
  void async_write_some(const Buffers& buffers, Handler&& handler) {
    const auto bytes = beast::buffers_to_string(buffers);
    outbox_.send_raw(bytes);
    asio::post(get_executor(), beast::bind_front_handler(std::forward<Handler>(handler),
                                                         error_code(), bytes.size()));
  }

 private:
  Outbox& outbox_;
};

// The outbox closes the connection, after the read that is tearing down has ended.
template <class Handler>
void async_teardown(beast::role_type /*role*/, OutboxStream& stream, Handler&& handler) {
  asio::post(stream.get_executor(),
             beast::bind_front_handler(std::forward<Handler>(handler), error_code()));
}

class WebSocket final : public Channel, public std::enable_shared_from_this<WebSocket> {
 public:
  WebSocket(EventLoop& loop, const SessionServices& services, Upgrade upgrade)
      : metrics_(services.metrics),
        outbox_(std::make_shared<Outbox>(loop, services.guard, metrics_, std::move(upgrade.socket),
                                         std::move(upgrade.ticket))),
        stream_(*outbox_),
        timer_(loop.executor()),
        session_(std::make_shared<Session>(services, std::move(upgrade.table),
                                           std::move(upgrade.address), *this)) {}

  void accept(const BeastRequest& upgrade) {
    metrics_.count_socket(1);
    stream_.read_message_max(limits::message_bytes);  // until it has shown a token
    stream_.control_callback([this](auto /*kind*/, auto /*payload*/) { silence_ = {}; });
    stream_.async_accept(upgrade, [self = shared_from_this()](error_code error) {
      if (error) return self->end();
      self->read();
    });
    wake_after(limits::time_to_hello);
  }

  void send(std::string_view json) override { outbox_->send_text(json); }

  void close(CloseCode code, std::string_view reason) override {
    outbox_->send_close(code, reason);
    start_closing();
    resume_reading();
  }

  void resume_reading() override {
    if (std::exchange(is_paused_, false)) read();
  }

 private:
  void read() {
    stream_.async_read(input_, [self = shared_from_this()](error_code error, std::size_t /*size*/) {
      if (error) return self->end();
      self->on_message();
    });
  }

  void on_message() {
    silence_ = {};
    if (!is_closing_)
      session_->receive({static_cast<const char*>(input_.data().data()), input_.size()});
    if (session_->has_token()) stream_.read_message_max(limits::socket_message_bytes);
    input_.clear();
    if (input_.capacity() > input_kept_when_idle) input_.shrink_to_fit();
    is_paused_ = !is_closing_ && !session_->wants_input();
    if (!is_paused_) read();
  }

  void end() {
    session_->end();
    outbox_->finish();
    start_closing();
  }

  // A peer that doesn't finish closing in time is cut off.
  void start_closing() {
    if (std::exchange(is_closing_, true)) return;
    metrics_.count_socket(-1);
    wake_after(time_to_close);
  }

  void wake_after(std::chrono::seconds delay) {
    timer_.expires_after(delay);
    timer_.async_wait([self = shared_from_this(), delay](error_code error) {
      if (!error) self->on_timer(delay);
    });
  }

  void on_timer(std::chrono::seconds waited) {
    if (!is_paused_) silence_ += waited;
    if (is_closing_ || silence_ > limits::socket_silence) {
      start_closing();
      session_->end();
      return outbox_->abort();
    }
    if (!session_->is_welcomed()) return close(CloseCode::try_again, "Joining took too long");
    if (silence_ > ping_interval) outbox_->send_ping();
    wake_after(ping_interval);
  }

  Metrics& metrics_;
  std::shared_ptr<Outbox> outbox_;
  beast::websocket::stream<OutboxStream, false> stream_;
  beast::flat_buffer input_;
  Timer timer_;
  std::shared_ptr<Session> session_;
  std::chrono::seconds silence_{};
  bool is_paused_ = false;
  bool is_closing_ = false;
};

}  // namespace

void serve_web_socket(EventLoop& loop, const SessionServices& services, Upgrade upgrade,
                      const BeastRequest& request) {
  std::make_shared<WebSocket>(loop, services, std::move(upgrade))->accept(request);
}

}  // namespace rk
