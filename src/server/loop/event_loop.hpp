#pragma once

#include <array>
#include <boost/asio/io_context.hpp>
#include <boost/asio/thread_pool.hpp>
#include <optional>
#include <vector>

#include "server/loop/scheduler.hpp"

namespace rk {

class EventLoop final : public Scheduler {
 public:
  // Sockets and timers name this type, which spares them Asio's type-erased executor.
  using Executor = boost::asio::io_context::executor_type;

  Executor executor() { return io_.get_executor(); }

  void defer(Stage stage, Task task) override;
  void after(std::chrono::milliseconds delay, Task task) override;
  void in_background(Lane lane, Task work, Task then) override;
  std::int64_t wall_time_ms() const override;

  // Serves until `is_done` holds or the time is up, and returns whether it holds.
  bool run_until(const std::function<bool()>& is_done,
                 std::optional<std::chrono::milliseconds> limit = std::nullopt);

 private:
  void take_ready_input();
  void run_deferred();
  void run_stage(Stage stage);
  bool has_deferred() const;

  // Workers only post to it, so its sockets need no locks.
  boost::asio::io_context io_{BOOST_ASIO_CONCURRENCY_HINT_UNSAFE_IO};
  using Queues = std::array<std::vector<Task>, 4>;
  Queues deferred_;
  Queues running_;
  std::array<std::optional<boost::asio::thread_pool>, 5> lanes_;  // started on first use
};

}  // namespace rk
