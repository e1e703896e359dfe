#pragma once

#include "core/log/amendable.hpp"
#include "core/log/fights.hpp"
#include "core/log/preview.hpp"
#include "core/log/recap.hpp"
#include "core/rehearsal/rehearsal.hpp"

// The HTTP bodies for looking back over a table's log, and for weighing an encounter.
namespace rk::body {

struct FightList {
  std::vector<Fight> fights;
  std::int64_t commits = 0;  // the position of the log's newest
  RK_FIELDS(FightList, fights, commits)
};

// The table as it stood after one command.
struct Frame {
  std::int64_t position = 0;
  std::int64_t at = 0;
  View view;
  std::vector<LogLine> log;                        // what that command told this viewer
  std::optional<std::vector<PastChange>> changes;  // for the DM: what could be amended
  RK_FIELDS(Frame, position, at, view, log, changes)
};

struct PastCommand : std::variant<AmendDamage, AmendHealing, ReturnTo> {
  static constexpr std::string_view type_name = "PastCommand";
  using variant::variant;
};

struct FightRecap {
  Recap recap;
  std::string markdown;
  RK_FIELDS(FightRecap, recap, markdown)
};

struct DifficultyRequest {
  FoeGroups groups;
  RK_FIELDS(DifficultyRequest, groups)
};

}  // namespace rk::body
