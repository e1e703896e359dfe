#pragma once

#include "server/audience/other_nodes.hpp"
#include "server/audience/viewers.hpp"
#include "server/store/bus.hpp"

namespace rk {

// Everyone who follows one table: the sockets on this node, and the other nodes with sockets of
// their own. Those are woken after a commit, so a node that is alone publishes nothing for it.
class Audience {
 public:
  Audience(Bus& bus, const std::string& node, const TableId& id, const Table& table,
           const Rulebook& rules)
      : bus_(bus), node_(node), id_(id), table_(table), viewers_(rules) {}

  Viewers& viewers() { return viewers_; }
  const Viewers& viewers() const { return viewers_; }

  void greet_peers() { send_beacon({.wants_replies = true}); }
  void wake_peers();

  // Returns whether the log may hold news for this node's viewers.
  bool hear(std::string_view message);

  // Returns whether it is time to check the log, in case a wake-up was lost.
  bool tick();

  void announce_presence();
  void announce_rollback();
  void set_saving(bool saving);

 private:
  void send_beacon(Beacon beacon = {});
  void show_presence();
  void show_rollback();

  Bus& bus_;
  const std::string& node_;
  const TableId& id_;
  const Table& table_;
  Viewers viewers_;
  Peers peers_;
  int ticks_since_check_ = 0;
  bool is_saving_ = true;
  bool owes_word_of_rollback_ = false;  // no DM was there to hear it
};

}  // namespace rk
