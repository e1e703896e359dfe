#pragma once

#include <algorithm>
#include <chrono>
#include <utility>

namespace rk {

// A token bucket.
class RateLimit {
 public:
  using Clock = std::chrono::steady_clock;

  RateLimit(int per_second, int burst) : per_second_(per_second), burst_(burst), left_(burst) {}

  bool allows_one_more(Clock::time_point now = Clock::now()) {
    const std::chrono::duration<double> rested = now - std::exchange(last_, now);
    left_ = std::min(burst_, left_ + rested.count() * per_second_);
    if (left_ < 1) return false;
    --left_;
    return true;
  }

 private:
  double per_second_;
  double burst_;
  double left_;
  Clock::time_point last_;
};

}  // namespace rk
