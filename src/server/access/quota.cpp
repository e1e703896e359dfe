#include "server/access/quota.hpp"

namespace rk {

Result<Ticket> Quota::take(const std::string& address) {
  if (taken_ >= most_.in_all)
    return reject(Code::unavailable, "The server has too many {}. Try again soon", what_);
  auto& share = *taken_by_.try_emplace(address).first;
  if (!address.empty() && share.second >= most_.per_address) {
    return reject(Code::rate_limited, "One address may have at most {} {} at once",
                  most_.per_address, what_);
  }
  ++taken_;
  ++share.second;
  return Ticket(&share, [this](auto* held) {
    --taken_;
    if (--held->second == 0) taken_by_.erase(taken_by_.find(held->first));
  });
}

}  // namespace rk
