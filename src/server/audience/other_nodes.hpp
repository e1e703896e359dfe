#pragma once

#include <map>

#include "protocol/wire/beacon.hpp"
#include "server/audience/audience.hpp"
#include "server/store/bus.hpp"

namespace rk {

// The other nodes with viewers at one table, known by their beacons. They are woken after a commit,
// so a node that is alone publishes nothing for it. The DMs here are told who is present anywhere.
class OtherNodes {
 public:
  OtherNodes(Bus& bus, const std::string& this_node, const TableId& id, const Table& table,
             Audience& audience, Defer defer)
      : bus_(bus),
        this_node_(this_node),
        id_(id),
        table_(table),
        audience_(audience),
        defer_(std::move(defer)) {}

  void greet() { send_beacon({.wants_replies = true}); }
  void wake();

  // Returns whether the log may hold commits that the viewers here haven't seen.
  bool hear(std::string_view message);

  // Returns whether it is time to check the log, in case a wake-up was lost.
  bool tick();

  // Once for all the comings and goings of a loop turn.
  void announce_presence();
  void announce_rollback();

 private:
  struct Node {
    message::Presence presence;
    int silent_ticks = 0;
  };

  enum class Change : unsigned char { none, presence, newcomer };

  Change note(const Beacon& beacon);
  bool forget_silent();
  void send_beacon(Beacon beacon = {});
  void show_presence();
  void show_rollback();

  Bus& bus_;
  const std::string& this_node_;
  const TableId& id_;
  const Table& table_;
  Audience& audience_;
  Defer defer_;
  std::map<std::string, Node> nodes_;
  int ticks_since_check_ = 0;
  bool is_presence_due_ = false;
  bool owes_word_of_rollback_ = false;  // no DM was there to hear it
};

}  // namespace rk
