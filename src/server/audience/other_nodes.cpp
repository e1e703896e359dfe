#include "server/audience/other_nodes.hpp"

#include <algorithm>

namespace rk {
namespace {

constexpr int patience_in_ticks = 6;

}  // namespace

Peers::Change Peers::hear(const Beacon& beacon) {
  if (beacon.presence.is_empty())
    return nodes_.erase(beacon.node) > 0 ? Change::presence : Change::none;
  const auto [node, is_new] = nodes_.try_emplace(beacon.node);
  const auto before = std::exchange(node->second, Node{beacon.presence});
  if (is_new) return Change::newcomer;
  return before.presence == beacon.presence ? Change::none : Change::presence;
}

bool Peers::forget_silent() {
  for (auto& [name, node] : nodes_) ++node.silent_ticks;
  const auto is_silent = [](const auto& each) {
    return each.second.silent_ticks > patience_in_ticks;
  };
  return std::erase_if(nodes_, is_silent) > 0;
}

message::Presence Peers::together_with(message::Presence here) const {
  for (const auto& [name, node] : nodes_) {
    here.dms += node.presence.dms;
    here.spectators += node.presence.spectators;
    for (const auto& seat : node.presence.seat_ids) {
      if (std::ranges::find(here.seat_ids, seat) == here.seat_ids.end())
        here.seat_ids.push_back(seat);
    }
  }
  return here;
}

}  // namespace rk
