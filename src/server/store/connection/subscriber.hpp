#pragma once

#include <map>

#include "server/store/connection/link.hpp"

namespace rk {

// Keeps every subscription going, on one link.
class RedisSubscriber {
 public:
  RedisSubscriber(EventLoop& loop, RedisLinkPlan plan) : loop_(loop), plan_(std::move(plan)) {}

  void add(const std::string& channel, Subscription subscription);
  void remove(const std::string& channel);

  // Call it now and then. It finds out a dead link, and opens another to one of these.
  void keep_up(const std::vector<RedisEndpoint>& primaries);

 private:
  void join(const std::string& channel);
  void tell(std::string_view channel, std::string_view message) const;

  EventLoop& loop_;
  RedisLinkPlan plan_;
  std::shared_ptr<RedisLink> link_;
  std::map<std::string, Subscription, std::less<>> subscriptions_;
  std::size_t turn_ = 0;
  bool has_warned_ = false;
};

}  // namespace rk
