#pragma once

#include <cstdint>

#include "core/table/command_result.hpp"
#include "core/topics/topics.hpp"

namespace rk {

// One accepted command and all that came of it: one entry of a table's log.
struct Commit {
  std::int64_t at = 0;
  Actor actor;
  CommandId command_id;
  std::vector<Event> events;
  std::optional<Shared<CommandResult>> result;
  RK_FIELDS(Commit, at, actor, command_id, events, result)

  template <class E>
  bool opens_with() const {
    return !events.empty() && std::holds_alternative<E>(events.front());
  }
};

}  // namespace rk
