#pragma once

#include "core/log/fights.hpp"
#include "core/log/recap.hpp"

// The HTTP bodies for looking back over a table's log, and for weighing an encounter.
namespace rk::body {

struct FightList {
  std::vector<Fight> fights;
  RK_FIELDS(FightList, fights)
};

// The table as it stood after one command.
struct Frame {
  std::int64_t position = 0;
  std::int64_t at = 0;
  View view;
  std::vector<LogLine> log;  // what that command told this viewer
  RK_FIELDS(Frame, position, at, view, log)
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
