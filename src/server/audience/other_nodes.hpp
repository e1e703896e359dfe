#pragma once

#include <map>

#include "protocol/wire/beacon.hpp"

namespace rk {

// The other nodes that have viewers at one table, going by their beacons.
class Peers {
 public:
  enum class Change : unsigned char { none, presence, newcomer };

  Change hear(const Beacon& beacon);

  // Call it every tick. Returns whether it gave up on a node that has gone silent.
  bool forget_silent();

  bool empty() const { return nodes_.empty(); }

  // Adds their viewers to this node's own.
  message::Presence together_with(message::Presence here) const;

 private:
  struct Node {
    message::Presence presence;
    int silent_ticks = 0;
  };

  std::map<std::string, Node> nodes_;
};

}  // namespace rk
