#include "server/store/connection/scout.hpp"

#include <algorithm>

namespace rk {

void RedisScout::locate(std::function<void(Result<RedisShards>)> done) {
  if (address_.layout == RedisLayout::single)
    return done(RedisShards{{.endpoint = sources_.front()}});

  const bool is_sentinel = address_.layout == RedisLayout::sentinel;
  if (std::exchange(is_doubted_, false) && link_) link_->close();
  if (!link_ || link_->is_closed()) {
    link_ = RedisLink::open(
        loop_, {.endpoint = sources_[turn_++ % sources_.size()],
                .tls = tls_,
                .login = is_sentinel ? address_.sentinel_login : address_.login,
                .longest_silence = std::chrono::seconds(1),
                .on_failed = [this](const std::string& problem) { problem_ = problem; }});
  }
  const auto question =
      is_sentinel ? format_command({"SENTINEL", "GET-MASTER-ADDR-BY-NAME", address_.primary_name})
                  : format_command({"CLUSTER", "SLOTS"});
  link_->send(question, [this, is_sentinel, done = std::move(done)](RedisReply reply) {
    if (reply.failed()) {
      doubt();
      return done(
          Rejection{Code::unavailable, link_->is_closed() ? problem_ : std::string(reply.error())});
    }
    auto shards = is_sentinel ? read_primary(reply) : read_slots(reply);
    if (!shards) doubt();
    done(std::move(shards));
  });
}

void RedisScout::doubt() { is_doubted_ = true; }

Result<RedisShards> RedisScout::read_primary(RedisReply reply) const {
  if (reply.size() != 2)
    return reject(Code::unavailable, "the Sentinels know no primary {}", address_.primary_name);
  return RedisShards{{.endpoint = {std::string(reply[0].text()), std::string(reply[1].text())}}};
}

Result<RedisShards> RedisScout::read_slots(RedisReply reply) {
  constexpr std::size_t first_node = 2;
  RedisShards shards;
  sources_ = address_.endpoints;
  for (std::size_t index = 0; index < reply.size(); ++index) {
    const auto range = reply[index];
    for (auto node = first_node; node < range.size(); ++node) {
      // A node that doesn't know its own address leaves it out.
      const auto host = range[node][0].text();
      const RedisEndpoint endpoint{host.empty() ? link_->endpoint().host : std::string(host),
                                   std::to_string(range[node][1].integer())};
      if (std::ranges::find(sources_, endpoint) == sources_.end()) sources_.push_back(endpoint);
      if (node != first_node) continue;
      shards.push_back(
          {static_cast<int>(range[0].integer()), static_cast<int>(range[1].integer()), endpoint});
    }
  }
  if (shards.empty()) return reject(Code::unavailable, "its Cluster has no slots assigned");
  std::ranges::sort(shards, {}, &RedisShard::first_slot);
  return shards;
}

}  // namespace rk
