#include "server/access/rates.hpp"

#include <algorithm>

namespace rk {
namespace {

std::chrono::nanoseconds refill_time(const limits::Rate& rate) {
  return std::chrono::nanoseconds(std::chrono::minutes(1)) / rate.per_minute;
}

}  // namespace

bool Bucket::has_one(Time now) const {
  return full_at_ <= now + refill_time(*rate_) * (rate_->burst - 1);
}

bool Bucket::take_one(Time now) {
  if (!has_one(now)) return false;
  full_at_ = std::max(full_at_, now) + refill_time(*rate_);
  return true;
}

Result<void> Rate::spend(const std::string& key, Bucket::Time now) {
  if (!is_enforced_ || bucket_for(key, now).take_one(now)) return {};
  return refusal();
}

Result<void> Rate::check(const std::string& key, Bucket::Time now) {
  if (!is_enforced_ || bucket_for(key, now).has_one(now)) return {};
  return refusal();
}

// A full bucket is as good as none. When there are too many others, newcomers share one.
Bucket& Rate::bucket_for(const std::string& key, Bucket::Time now) {
  constexpr std::chrono::seconds sweep_interval{10};
  if (const auto found = buckets_.find(key); found != buckets_.end()) return found->second;
  if (now - swept_at_ > sweep_interval) {
    swept_at_ = now;
    std::erase_if(buckets_, [&](const auto& each) { return each.second.is_full(now); });
  }
  return buckets_.try_emplace(buckets_.size() < limits::rate_buckets ? key : "", rate_)
      .first->second;
}

Rejection Rate::refusal() const {
  return reject(Code::rate_limited, "Too many {}. Wait a moment", what_);
}

}  // namespace rk
