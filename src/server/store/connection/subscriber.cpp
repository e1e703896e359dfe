#include "server/store/connection/subscriber.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

namespace rk {

void RedisSubscriber::add(const std::string& channel, Subscription subscription) {
  subscriptions_[channel] = std::move(subscription);
  if (link_) join(channel);
}

void RedisSubscriber::remove(const std::string& channel) {
  if (subscriptions_.erase(channel) > 0 && link_)
    link_->send(format_command({"UNSUBSCRIBE", channel}), ignore_reply);
}

void RedisSubscriber::keep_up(const std::vector<RedisEndpoint>& primaries) {
  if (link_ && std::ranges::find(primaries, link_->endpoint()) == primaries.end()) link_->close();
  if (link_ && !link_->is_closed()) {
    if (link_->is_idle()) link_->send(format_command({"PING"}), ignore_reply);
    return;
  }
  if (primaries.empty()) return;
  plan_.endpoint = primaries[turn_++ % primaries.size()];
  plan_.on_published = std::bind_front(&RedisSubscriber::tell, this);
  link_ = RedisLink::open(loop_, plan_);
  for (const auto& [channel, subscription] : subscriptions_) join(channel);
}

void RedisSubscriber::join(const std::string& channel) {
  link_->send(format_command({"SUBSCRIBE", channel}), [this, channel](RedisReply reply) {
    if (reply.error().starts_with("NOPERM") && !std::exchange(has_warned_, true)) {
      spdlog::warn(
          "This Redis user may not subscribe, so other nodes' moves show only after some seconds. "
          "Allow it the channels &rk:*");
    }
    const auto found = subscriptions_.find(channel);
    if (!reply.failed() && found != subscriptions_.end()) found->second.on_joined();
  });
}

void RedisSubscriber::tell(std::string_view channel, std::string_view message) const {
  const auto found = subscriptions_.find(channel);
  if (found != subscriptions_.end()) found->second.on_message(message);
}

}  // namespace rk
