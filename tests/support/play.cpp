#include "support/play.hpp"

#include <algorithm>
#include <cstdlib>
#include <iostream>

#include "core/log/recollection.hpp"
#include "core/topics/decide.hpp"
#include "core/view/project.hpp"
#include "protocol/codec/write.hpp"
#include "protocol/stored/seed_data.hpp"
#include "protocol/stored/stored.hpp"
#include "protocol/wire/wire.hpp"

namespace rk::test {

int LoadedDice::roll(int sides) {
  if (faces.empty()) return std::min(otherwise, sides);
  const int face = faces.front();
  faces.pop_front();
  return face;
}

Result<CommandResult> Play::send(const Command& command, const Actor& actor) {
  updates.clear();
  const auto past = reads_past(command) ? past_for(command) : Past();
  auto outcome = decide(table.state, table.history, command, actor,
                        {dice, ids, bundled_rules(), library, &past});
  if (!outcome) return outcome.error();
  commits.push_back({.at = now_ms,
                     .actor = actor,
                     .command_id = {std::to_string(commits.size())},
                     .events = std::move(outcome->events),
                     .result = outcome->result});
  static const bool is_traced = std::getenv("ROUNDKEEPER_TRACE") != nullptr;
  if (is_traced)
    std::cout << codec::to_json(command) << ' ' << stored::encode(commits.back()) << '\n';
  updates = fold(bundled_rules(), table, commits.back());
  return outcome->result ? **outcome->result : CommandResult{};
}

Past Play::past_for(const Command& command) const {
  Recollection memory(command, table.state.game, table.commits);
  State state = start;
  for (auto position = table.commits - std::ssize(commits); const auto& commit : commits) {
    if (++position > memory.last()) break;
    const auto before = position >= memory.first() ? std::optional(state) : std::nullopt;
    for (const auto& event : commit.events) evolve(state, event);
    if (before) memory.add(commit, *before, state);
  }
  return std::move(memory).finish();
}

void Play::forget_commits() {
  start = table.state;
  commits.clear();
}

View Play::view(const Actor& viewer) const {
  return project(bundled_rules(), table.state, table.history, viewer);
}

std::vector<std::string> Play::log(const Actor& viewer) const {
  std::vector<std::string> lines;
  for (auto& line : table.combat_log.lines_for(viewer)) lines.push_back(std::move(line.text));
  return lines;
}

std::string Play::update(const Actor& viewer) const {
  return updates.empty() ? "" : wire::encode_update(update_for(viewer, updates));
}

}  // namespace rk::test
