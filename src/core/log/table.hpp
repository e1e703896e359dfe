#pragma once

#include "core/log/combat_log.hpp"
#include "core/log/commit.hpp"
#include "core/log/fights.hpp"
#include "core/log/receipts.hpp"
#include "core/table/history.hpp"
#include "core/topics/report.hpp"

namespace rk {

// A table's log, folded.
struct Table {
  std::int64_t commits = 0;
  State state;
  History history;
  Journal journal;
  Receipts receipts;
  std::vector<Fight> fights;  // oldest first
  RK_FIELDS(Table, commits, state, history, journal, receipts, fights)
};

// One commit as one audience sees it. The views hold only the parts that may differ.
struct News {
  Actor audience;
  Telling telling;
  View before;
  View after;

  bool is_empty() const { return telling.events.empty() && before == after; }
};

// Folds in the next commit. Returns the news for the DM, then for spectators, then for each seat
// that may see more than they do.
std::vector<News> fold(const Rulebook& rules, Table& table, const Commit& commit);

// The same, for a caller that has the state after the commit's events already.
std::vector<News> fold(const Rulebook& rules, Table& table, const Commit& commit, State next);

const News& news_for(const Actor& viewer, const std::vector<News>& news);

}  // namespace rk
