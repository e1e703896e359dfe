#pragma once

#include <cstdint>

#include "core/table/game.hpp"

namespace rk {

struct Commit;

// Where one fight lies in a table's log. Positions count commits from 1.
struct Fight {
  std::string name;  // after its foes, so it is for the DM alone
  std::int64_t at = 0;
  std::int64_t first = 0;
  std::int64_t last = 0;
  int rounds = 1;
  bool is_running = true;
  std::optional<bool> is_undone;             // its start was undone, and a redo would bring it back
  std::optional<std::int64_t> resumed_from;  // the start of an earlier fight that it returned to
  RK_FIELDS(Fight, name, at, first, last, rounds, is_running, is_undone, resumed_from)

  std::int64_t beginning() const { return resumed_from.value_or(first); }
};

// Undoing a fight's end reopens it.
void track_fights(std::vector<Fight>& fights, std::int64_t position, const Commit& commit,
                  const Game& before, const Game& after);

}  // namespace rk
