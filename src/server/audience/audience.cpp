#include "server/audience/audience.hpp"

namespace rk {
namespace {

constexpr int ticks_per_check_among_peers = 2;
constexpr int ticks_per_check_alone = 10;

}  // namespace

void Audience::wake_peers() {
  if (!peers_.empty()) send_beacon();
}

// What can't be read, as from a later version, is still a wake-up.
bool Audience::hear(std::string_view message) {
  const auto beacon = decode_beacon(message);
  if (!beacon) return !viewers_.empty();
  if (beacon->node == node_) return false;

  const auto change = peers_.hear(*beacon);
  // A newcomer may have missed the commits that were made before this node knew of it.
  if (change == Peers::Change::newcomer || (beacon->wants_replies && !viewers_.empty()))
    send_beacon();
  if (change != Peers::Change::none) show_presence();
  if (viewers_.empty()) return false;
  if (beacon->saw_rollback) show_rollback();
  return beacon->commits > table_.commits || beacon->saw_rollback;
}

// A node with no viewers hears no beacons from a peer that thinks itself alone, and so forgets
// nobody.
bool Audience::tick() {
  if (viewers_.empty()) return false;
  if (peers_.forget_silent()) show_presence();
  if (++ticks_since_check_ < (peers_.empty() ? ticks_per_check_alone : ticks_per_check_among_peers))
    return false;
  ticks_since_check_ = 0;
  send_beacon();
  return true;
}

void Audience::announce_presence() {
  send_beacon();
  show_presence();
  if (owes_word_of_rollback_) show_rollback();
}

void Audience::announce_rollback() {
  send_beacon({.saw_rollback = true});
  show_rollback();
}

void Audience::set_saving(bool saving) {
  if (std::exchange(is_saving_, saving) != saving) viewers_.tell_dms(message::Storage{saving});
}

void Audience::send_beacon(Beacon beacon) {
  beacon.node = node_;
  beacon.commits = table_.commits;
  beacon.presence = viewers_.presence();
  bus_.publish(id_, encode_beacon(beacon));
}

void Audience::show_presence() { viewers_.tell_dms(peers_.together_with(viewers_.presence())); }

void Audience::show_rollback() {
  viewers_.tell_dms(message::Rollback{});
  owes_word_of_rollback_ = viewers_.presence().dms == 0;
}

}  // namespace rk
