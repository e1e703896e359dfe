#pragma once

#include <memory>
#include <optional>

#include "core/types/rejection.hpp"
#include "server/loop/scheduler.hpp"

namespace rk {

// Runs `work` on a worker thread, and hands its Result to `done` on the loop's. The work may
// touch only what it owns and what never changes. What it owns is freed over there too.
template <class Work, class Done>
void compute(Scheduler& scheduler, Lane lane, Work work, Done done) {
  auto result = std::make_shared<std::optional<decltype(work())>>();
  auto run = [result, work = std::move(work)]() mutable {
    try {
      result->emplace(work());
    } catch (const std::bad_alloc&) {
      result->emplace(Rejection{Code::limit_exceeded, "The server hasn't the memory for that"});
    } catch (const std::exception& fault) {
      result->emplace(
          reject(Code::conflict, "A fault in the server stopped that: {}", fault.what()));
    }
  };
  scheduler.in_background(lane, std::move(run), [result, done = std::move(done)]() mutable {
    done(std::move(**result));
  });
}

}  // namespace rk
