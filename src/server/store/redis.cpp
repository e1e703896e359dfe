#include "server/store/redis.hpp"

#include <spdlog/spdlog.h>

#include <boost/asio/generic/stream_protocol.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/local/stream_protocol.hpp>
#include <boost/asio/write.hpp>
#include <deque>
#include <map>

#include "protocol/embedded.hpp"
#include "server/loop/timer.hpp"

namespace rk {
namespace {

namespace asio = boost::asio;
using boost::system::error_code;
using namespace std::chrono_literals;
using Protocol = asio::generic::stream_protocol;

constexpr auto longest_silence = 5s;
constexpr auto first_retry_delay = 20ms;
constexpr auto longest_retry_delay = 500ms;

// hiredis 0.14's own async API has no timeouts, so only its formatter and reader are used.
class PipelinedRedis final : public Redis {
 public:
  PipelinedRedis(EventLoop& loop, RedisAddress address)
      : loop_(loop),
        address_(std::move(address)),
        resolver_(loop.executor()),
        socket_(loop.executor()),
        watchdog_(loop.executor()) {
    connect();
    watch();
  }

  void send(const Arguments& command, OnReply on_reply) override {
    if (is_ready_) return enqueue(command, std::move(on_reply));
    loop_.defer(Stage::store, [on_reply = std::move(on_reply)] { on_reply(RedisReply()); });
  }

  std::string_view script(std::string_view file) const override {
    const auto found = script_hashes_.find(file);
    return found == script_hashes_.end() ? std::string_view() : found->second;
  }

  bool is_ready() const override { return is_ready_; }
  bool is_idle() const override { return awaited_.empty(); }
  const std::string& problem() const override { return problem_; }

 private:
  // Wraps a completion handler, so that it runs only on success and only for this connection.
  auto while_connected(auto handler) {
    return [this, handler, attempt = attempt_](error_code error, const auto&... results) {
      if (attempt != attempt_) return;
      error ? drop(error.message()) : handler(results...);
    };
  }

  void connect() {
    is_connecting_ = true;
    last_progress_ = Clock::now();
    reader_.reset(redisReaderCreate());
    if (!address_.unix_socket.empty()) {
      return connect_to(asio::local::stream_protocol::endpoint(address_.unix_socket));
    }
    resolver_.async_resolve(
        address_.host, address_.port, while_connected([this](const auto& found) {
          // Attempts take turns through the addresses, since "localhost" may listen on only one.
          const auto turn = static_cast<std::ptrdiff_t>(attempt_ % found.size());
          connect_to(std::next(found.begin(), turn)->endpoint());
        }));
  }

  void connect_to(const Protocol::endpoint& endpoint) {
    socket_.async_connect(endpoint, while_connected([this] {
                            error_code not_tcp;
                            socket_.set_option(asio::ip::tcp::no_delay(true), not_tcp);
                            greet();
                            read();
                          }));
  }

  void greet() {
    const auto step = [this](const Arguments& command, const OnReply& then = {}) {
      enqueue(command, [this, then, attempt = attempt_](RedisReply reply) {
        if (attempt != attempt_) return;
        if (reply.failed()) return drop(std::string(reply.error()));
        if (then) then(reply);
      });
    };
    if (!address_.password.empty()) {
      step({"AUTH", address_.user.empty() ? "default" : address_.user.c_str(), address_.password});
    }
    if (!address_.database.empty()) step({"SELECT", address_.database});
    for (const auto& file : embedded_scripts()) {
      step({"SCRIPT", "LOAD", file.bytes},
           [this, &file](RedisReply hash) { script_hashes_[file.path] = hash.text(); });
    }
    // Reading any key fails while Redis is still loading its data.
    step({"EXISTS", "rk:secret"}, [this](RedisReply /*unused*/) { become_ready(); });
  }

  void become_ready() {
    if (was_ever_ready_) spdlog::info("Redis is back");
    is_ready_ = true;
    was_ever_ready_ = true;
    is_connecting_ = false;
    retry_delay_ = first_retry_delay;
  }

  void enqueue(const Arguments& command, OnReply on_reply) {
    starts_.clear();
    sizes_.clear();
    for (const auto argument : command) {
      starts_.push_back(argument.empty() ? "" : argument.data());
      sizes_.push_back(argument.size());
    }
    char* bytes = nullptr;
    const int size = redisFormatCommandArgv(&bytes, static_cast<int>(command.size()),
                                            starts_.data(), sizes_.data());
    if (size < 0) throw std::bad_alloc();
    const std::unique_ptr<char, decltype(&redisFreeCommand)> owner(bytes, &redisFreeCommand);

    if (queued_.empty()) loop_.defer(Stage::store, [this] { write(); });
    queued_.append(bytes, static_cast<std::size_t>(size));
    if (awaited_.empty()) last_progress_ = Clock::now();
    awaited_.push_back(std::move(on_reply));
  }

  void write() {
    if (!writing_.empty() || queued_.empty()) return;
    writing_.swap(queued_);
    asio::async_write(socket_, asio::buffer(writing_),
                      while_connected([this](std::size_t /*size*/) {
                        writing_.clear();
                        write();
                      }));
  }

  void read() {
    socket_.async_read_some(asio::buffer(input_), while_connected([this](std::size_t size) {
                              last_progress_ = Clock::now();
                              redisReaderFeed(reader_.get(), input_.data(), size);
                              const auto attempt = attempt_;
                              while (attempt == attempt_ && deliver_reply()) {
                              }
                              if (attempt == attempt_) read();
                            }));
  }

  bool deliver_reply() {
    void* parsed = nullptr;
    const bool is_readable = redisReaderGetReply(reader_.get(), &parsed) == REDIS_OK;
    const std::unique_ptr<void, decltype(&freeReplyObject)> owner(parsed, &freeReplyObject);
    const RedisReply reply(static_cast<const redisReply*>(parsed));
    if (!is_readable) {
      drop("it doesn't speak Redis's protocol");
    } else if (parsed != nullptr && (awaited_.empty() || reply.error().starts_with("NOSCRIPT"))) {
      drop(std::string(reply.error()));  // a new connection loads the scripts again
    } else if (parsed != nullptr) {
      const auto on_reply = std::move(awaited_.front());
      awaited_.pop_front();
      on_reply(reply);
      return true;
    }
    return false;
  }

  void drop(std::string problem) {
    if (is_ready_) spdlog::warn("Lost Redis ({}). Commands wait until it is back", problem);
    problem_ = std::move(problem);
    is_ready_ = false;
    is_connecting_ = false;
    ++attempt_;
    error_code ignored;
    socket_.close(ignored);
    queued_.clear();
    writing_.clear();
    for (const auto& on_reply : std::exchange(awaited_, {})) on_reply(RedisReply());
    loop_.after(retry_delay_, [this] { connect(); });
    retry_delay_ = std::min(retry_delay_ * 2, longest_retry_delay);
  }

  void watch() {
    watchdog_.expires_after(1s);
    watchdog_.async_wait([this](error_code error) {
      if (error) return;
      const bool is_waiting = is_connecting_ || !awaited_.empty();
      if (is_waiting && Clock::now() - last_progress_ > longest_silence)
        drop("it stopped answering");
      watch();
    });
  }

  EventLoop& loop_;
  RedisAddress address_;
  asio::ip::basic_resolver<asio::ip::tcp, EventLoop::Executor> resolver_;
  asio::basic_stream_socket<Protocol, EventLoop::Executor> socket_;
  Timer watchdog_;
  std::unique_ptr<redisReader, decltype(&redisReaderFree)> reader_{nullptr, &redisReaderFree};

  std::size_t attempt_ = 0;
  bool is_connecting_ = false;
  bool is_ready_ = false;
  bool was_ever_ready_ = false;
  std::string problem_ = "it hasn't answered yet";
  std::chrono::milliseconds retry_delay_ = first_retry_delay;
  Clock::time_point last_progress_;

  std::map<std::string_view, std::string> script_hashes_;
  std::deque<OnReply> awaited_;
  std::string queued_;
  std::string writing_;
  std::vector<const char*> starts_;
  std::vector<std::size_t> sizes_;
  std::array<char, 64UL * 1024> input_{};
};

}  // namespace

std::unique_ptr<Redis> connect_redis(EventLoop& loop, RedisAddress address) {
  return std::make_unique<PipelinedRedis>(loop, std::move(address));
}

}  // namespace rk
