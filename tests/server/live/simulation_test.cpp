#include "server/live/simulation.hpp"

#include <gtest/gtest.h>
#include <spdlog/spdlog.h>

#include <cstdlib>
#include <nlohmann/json.hpp>

#include "protocol/stored/seed_data.hpp"
#include "server/history/replay.hpp"
#include "support/following.hpp"

namespace rk::test {
namespace {

constexpr std::uint64_t most_commands_per_seed = 2'000;

std::uint64_t setting(const char* name, std::uint64_t otherwise) {
  const char* given = std::getenv(name);
  return given == nullptr ? otherwise : std::stoull(given);
}

void expect_exactly_once(const Simulation& run, const std::multiset<std::string>& logged) {
  for (std::size_t command = 0; command < run.sent.size(); ++command) {
    const auto id = std::to_string(command);
    const auto& sent = run.sent[command];
    ASSERT_TRUE(sent.is_acknowledged.has_value()) << "command " << id << " was never answered";
    ASSERT_LE(logged.count(id), 1) << "command " << id << " was applied twice";
    if (*sent.is_acknowledged) {
      ASSERT_TRUE(logged.contains(id) || run.lost.contains(id)) << "command " << id << " is lost";
    } else if (!sent.was_repeated) {
      ASSERT_FALSE(logged.contains(id)) << "command " << id << " was rejected, and applied";
    }
  }
}

void expect_to_show(const Screen& screen, const Table& table, const Actor& viewer) {
  const auto fresh = fresh_welcome(table, viewer);
  ASSERT_FALSE(screen.was_closed);
  EXPECT_EQ(screen.welcome.at("view"), fresh.at("view"));
  const auto& log = screen.welcome.at("log");
  EXPECT_TRUE(viewer.is_dm() ? newest_lines_of(log) == fresh.at("log")
                             : are_among(fresh.at("log"), log));
}

void expect_agreement(const Simulation& run, const Table& table) {
  for (const auto& node : run.nodes) {
    const auto& dm_screen = node->dm_screen;
    expect_to_show(dm_screen, table, dm);
    expect_to_show(node->public_screen, table, spectator);
    EXPECT_GE(dm_screen.rollbacks, dm_screen.welcomes - 1) << "a DM wasn't told of a rollback";
    EXPECT_EQ(node->public_screen.rollbacks, 0);
    EXPECT_EQ(dm_screen.presence.at("dms"), std::ssize(run.nodes));
    EXPECT_EQ(dm_screen.presence.at("spectators"), std::ssize(run.nodes));
  }
}

TEST(SimulatedNodes, EveryAcknowledgedCommandIsLoggedOnceAndAllScreensAgree) {
  spdlog::set_level(spdlog::level::off);
  const auto first_seed = setting("ROUNDKEEPER_SEED", 1);
  const auto commands = setting("ROUNDKEEPER_SIMULATED_COMMANDS", 4'000);
  const auto commands_per_seed = std::min(commands, most_commands_per_seed);
  const auto seeds = (commands - 1) / commands_per_seed + 1;
  std::size_t commits = 0;
  std::size_t lost = 0;
  int crashes = 0;
  for (auto seed = first_seed; seed < first_seed + seeds && !HasFailure(); ++seed) {
    SCOPED_TRACE(fmt::format("ROUNDKEEPER_SEED={}", seed));
    Simulation run(seed);
    run.play(commands_per_seed);
    ASSERT_EQ(run.sent.size(), commands_per_seed) << "the nodes stopped answering";

    Table table;
    std::multiset<std::string> logged;
    for (const auto& entry : run.log()) {
      const auto commit = commit_at(table.commits + 1, entry);
      ASSERT_TRUE(commit) << commit.error().message;
      fold(bundled_rules(), table, *commit);
      logged.insert(commit->command_id.text);
    }
    expect_exactly_once(run, logged);
    expect_agreement(run, table);
    commits += logged.size();
    lost += run.lost.size();
    crashes += run.crashes;
  }
  EXPECT_GT(commits, seeds * commands_per_seed / 10) << "too few moves were valid to prove much";
  fmt::print("{} commands gave {} commits, through {} crashes and {} commits rolled back\n",
             seeds * commands_per_seed, commits, crashes, lost);
}

}  // namespace
}  // namespace rk::test
