#include "server/audience/other_nodes.hpp"

#include <algorithm>

namespace rk {
namespace {

constexpr int patience_in_ticks = 6;
constexpr int ticks_per_check_among_others = 2;
constexpr int ticks_per_check_alone = 10;

}  // namespace

OtherNodes::Change OtherNodes::note(const Beacon& beacon) {
  if (beacon.presence.is_empty())
    return nodes_.erase(beacon.node) > 0 ? Change::presence : Change::none;
  const auto [node, is_new] = nodes_.try_emplace(beacon.node);
  const auto before = std::exchange(node->second, Node{beacon.presence});
  if (is_new) return Change::newcomer;
  return before.presence == beacon.presence ? Change::none : Change::presence;
}

bool OtherNodes::forget_silent() {
  for (auto& [name, node] : nodes_) ++node.silent_ticks;
  const auto is_silent = [](const auto& each) {
    return each.second.silent_ticks > patience_in_ticks;
  };
  return std::erase_if(nodes_, is_silent) > 0;
}

void OtherNodes::show_presence() {
  auto present = audience_.presence();
  for (const auto& [name, node] : nodes_) {
    present.dms += node.presence.dms;
    present.spectators += node.presence.spectators;
    for (const auto& seat : node.presence.seat_ids) {
      if (std::ranges::find(present.seat_ids, seat) == present.seat_ids.end())
        present.seat_ids.push_back(seat);
    }
  }
  audience_.tell_dms(present);
}

void OtherNodes::wake() {
  if (!nodes_.empty()) send_beacon();
}

// What can't be read, as from a later version, is still a wake-up.
bool OtherNodes::hear(std::string_view message) {
  const auto beacon = decode_beacon(message);
  if (!beacon) return !audience_.empty();
  if (beacon->node == this_node_) return false;

  const auto change = note(*beacon);
  // A newcomer may have missed the commits that were made before this node knew of it.
  if (change == Change::newcomer || (beacon->wants_replies && !audience_.empty())) send_beacon();
  if (change != Change::none) show_presence();
  if (audience_.empty()) return false;
  if (beacon->saw_rollback) show_rollback();
  return beacon->commits > table_.commits || beacon->saw_rollback;
}

// A node with no viewers hears no beacons from a node that thinks itself alone, and so forgets
// nobody.
bool OtherNodes::tick() {
  if (audience_.empty()) return false;
  if (forget_silent()) show_presence();
  if (++ticks_since_check_ <
      (nodes_.empty() ? ticks_per_check_alone : ticks_per_check_among_others))
    return false;
  ticks_since_check_ = 0;
  send_beacon();
  return true;
}

void OtherNodes::announce_presence() {
  if (std::exchange(is_presence_due_, true)) return;
  defer_(Stage::store, [this] {
    is_presence_due_ = false;
    send_beacon();
    show_presence();
    if (owes_word_of_rollback_) show_rollback();
  });
}

void OtherNodes::announce_rollback() {
  send_beacon({.saw_rollback = true});
  show_rollback();
}

void OtherNodes::send_beacon(Beacon beacon) {
  beacon.node = this_node_;
  beacon.commits = table_.commits;
  beacon.presence = audience_.presence();
  bus_.publish(id_, encode_beacon(beacon));
}

void OtherNodes::show_rollback() {
  audience_.tell_dms(message::Rollback{});
  owes_word_of_rollback_ = audience_.presence().dms == 0;
}

}  // namespace rk
