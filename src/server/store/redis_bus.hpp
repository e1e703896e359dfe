#pragma once

#include "server/store/bus.hpp"
#include "server/store/redis.hpp"
#include "server/store/table_keys.hpp"

namespace rk {

// One pub/sub channel for each table.
class RedisBus final : public Bus {
 public:
  explicit RedisBus(Redis& redis) : redis_(redis) {}

  void join(const TableId& table, std::function<void()> on_joined,
            std::function<void(std::string_view)> on_message) override {
    redis_.subscribe(channel_of(table), {std::move(on_joined), std::move(on_message)});
  }

  void leave(const TableId& table) override { redis_.unsubscribe(channel_of(table)); }

  void publish(const TableId& table, std::string_view message) override {
    redis_.send({"PUBLISH", channel_of(table), message}, ignore_reply);
  }

 private:
  Redis& redis_;
};

}  // namespace rk
