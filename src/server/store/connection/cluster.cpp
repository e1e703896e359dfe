#include "server/store/connection/cluster.hpp"

#include <boost/crc.hpp>

#include "server/store/connection/scout.hpp"

namespace rk {

int cluster_slot_of(const Redis::Arguments& command) {
  auto key = command.at(command.front() == "EVALSHA" ? 3 : 1);
  const auto open = key.find('{');
  const auto close = key.find('}', open);
  if (close != std::string_view::npos && close > open + 1)
    key = key.substr(open + 1, close - open - 1);
  boost::crc_optimal<16, 0x1021> xmodem;
  xmodem.process_bytes(key.data(), key.size());
  return xmodem.checksum() % cluster_slots;
}

std::optional<Redirection> redirection_in(std::string_view error, const RedisEndpoint& sender) {
  const bool is_ask = error.starts_with("ASK ");
  if (!is_ask && !error.starts_with("MOVED ")) return std::nullopt;
  const auto place = error.substr(error.rfind(' ') + 1);
  const auto colon = place.rfind(':');
  if (colon == std::string_view::npos) return std::nullopt;
  return Redirection{{colon == 0 ? sender.host : std::string(place.substr(0, colon)),
                      std::string(place.substr(colon + 1))},
                     is_ask};
}

}  // namespace rk
