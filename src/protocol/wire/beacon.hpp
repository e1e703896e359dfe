#pragma once

#include "core/types/rejection.hpp"
#include "protocol/wire/presence.hpp"

namespace rk {

// What a node tells the others that have the same table open. It is only a hint: the log decides.
struct Beacon {
  std::string node;
  std::int64_t commits = 0;
  message::Presence presence;  // at this node
  bool wants_replies = false;  // it has just begun to listen
  bool saw_rollback = false;
  RK_FIELDS(Beacon, node, commits, presence, wants_replies, saw_rollback)
};

std::string encode_beacon(const Beacon& beacon);
Result<Beacon> decode_beacon(std::string_view json);

}  // namespace rk
