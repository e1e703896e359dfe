#pragma once

#include <memory>
#include <string>
#include <unordered_map>

#include "core/limits.hpp"
#include "core/types/rejection.hpp"

namespace rk {

// Holds a place in a quota for as long as it lives.
using Ticket = std::shared_ptr<void>;

// How many of something there may be at once, in all and from one address.
class Quota {
 public:
  Quota(limits::Quota most, std::string_view what) : most_(most), what_(what) {}

  // An empty address counts only toward the total. The ticket must not outlive the quota.
  Result<Ticket> take(const std::string& address);

 private:
  limits::Quota most_;
  std::string_view what_;
  std::size_t taken_ = 0;
  std::unordered_map<std::string, std::size_t> taken_by_;
};

}  // namespace rk
