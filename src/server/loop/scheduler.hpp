#pragma once

#include <chrono>
#include <cstdint>
#include <functional>

namespace rk {

// Work that is put off until the input at hand has been read, so that it is done in batches.
// Stages run in this order, so Redis syncs one batch to disk while the last one is answered.
enum class Stage : unsigned char {
  decide,
  store,
  answer,
  send  // also runs after every few answers, so that the first of many wait for few others
};

// Each has worker threads of its own, so that a search never waits for an import.
enum class Lane : unsigned char {
  brief,
  lengthy,  // one piece at a time, since each may take much memory
  exports,
  rehearsals,
  strangers  // requests without a token
};

// Time and turns on the one server thread, for code that has no need of Asio.
class Scheduler {
 public:
  using Task = std::function<void()>;

  virtual ~Scheduler() = default;

  virtual void defer(Stage stage, Task task) = 0;
  virtual void after(std::chrono::milliseconds delay, Task task) = 0;

  // Runs `work` on a worker thread, and then `then` on this one.
  virtual void in_background(Lane lane, Task work, Task then) = 0;

  // Milliseconds since 1970.
  virtual std::int64_t wall_time_ms() const = 0;
};

}  // namespace rk
