#pragma once

#include <chrono>
#include <string>
#include <unordered_map>

#include "core/limits.hpp"
#include "core/types/rejection.hpp"

namespace rk {

// A token bucket.
class Bucket {
 public:
  using Time = std::chrono::steady_clock::time_point;

  explicit Bucket(const limits::Rate& rate) : rate_(&rate) {}

  bool is_full(Time now) const { return full_at_ <= now; }
  bool has_one(Time now) const;
  bool take_one(Time now);

 private:
  const limits::Rate* rate_;
  Time full_at_;
};

// One kind of rate, with a bucket for each address, table or seat that has lately spent some.
class Rate {
 public:
  // `what` completes "Too many …".
  Rate(const limits::Rate& rate, std::string_view what, bool is_enforced)
      : rate_(rate), what_(what), is_enforced_(is_enforced) {}

  Result<void> spend(const std::string& key, Bucket::Time now = std::chrono::steady_clock::now());

  // Spends nothing.
  Result<void> check(const std::string& key, Bucket::Time now = std::chrono::steady_clock::now());

 private:
  Bucket& bucket_for(const std::string& key, Bucket::Time now);
  Rejection refusal() const;

  const limits::Rate& rate_;
  std::string_view what_;
  bool is_enforced_;
  std::unordered_map<std::string, Bucket> buckets_;
  Bucket::Time swept_at_;
};

}  // namespace rk
