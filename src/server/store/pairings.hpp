#pragma once

#include "protocol/wire/http_bodies.hpp"
#include "server/store/redis.hpp"

namespace rk {

// Screens that show a short code and wait for a DM to type it in. The code only lets a DM offer a
// table; collecting the offer takes the screen's own token.
class Pairings {
 public:
  explicit Pairings(Redis& redis) : redis_(redis) {}

  void open(std::function<void(Result<body::Pairing>)> done);

  // Case, spaces and hyphens in the code don't matter.
  void pair(std::string_view code, const TableId& table, const std::string& spectator_token,
            std::function<void(Result<void>)> done);

  void poll(const std::string& token, std::function<void(Result<body::PairingStatus>)> done);

 private:
  Redis& redis_;
};

}  // namespace rk
