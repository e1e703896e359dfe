#include "support/worlds.hpp"

#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <numeric>

#include "protocol/codec/write.hpp"
#include "support/following.hpp"

namespace rk::test {

std::vector<std::uint64_t> seeds(std::uint64_t usual_count) {
  if (const char* one = std::getenv("ROUNDKEEPER_SEED")) return {std::stoull(one)};
  const char* times = std::getenv("ROUNDKEEPER_SEEDS");
  std::vector<std::uint64_t> all(usual_count * (times ? std::stoull(times) : 1));
  std::iota(all.begin(), all.end(), 1);
  return all;
}

bool is_one_seed_named() { return std::getenv("ROUNDKEEPER_SEED") != nullptr; }

bool World::play(const Command& command, const Actor& actor, const std::string& id_prefix) {
  // Real ids are random, so their number mustn't show. A turn's prompts may do with one.
  const bool passes_turns =
      is_one_of<StartCombat, NextTurn, EndTurn, RestartRound, RemoveCombatant, SitOut>(command);
  ids = {};
  ids.prefix = id_prefix;
  ids.step = passes_turns ? 0 : 1;
  const auto result = send(command, actor);
  last_move = {command, actor};
  const auto frames_of = [&](const Actor& viewer) -> auto& {
    return frames[codec::to_json(viewer)];
  };
  for (const auto& viewer : viewers_of(table.state)) {
    if (viewer.is_dm()) continue;
    if (auto bytes = update(viewer); !bytes.empty()) frames_of(viewer).push_back(std::move(bytes));
  }
  if (!actor.is_dm())
    frames[codec::to_json(actor) + " answers"].push_back(result ? codec::to_json(*result)
                                                                : codec::to_json(result.error()));
  return result.has_value();
}

std::string in_words(const Move& move) {
  return codec::to_json(move.actor) + codec::to_json(move.command);
}

void expect_players_cannot_tell(World& one, World& other) {
  ASSERT_EQ(std::exchange(one.frames, {}), std::exchange(other.frames, {}))
      << in_words(one.last_move) << "\nThe DMs' views differ by "
      << nlohmann::json::diff(fresh_welcome(one.table, dm), fresh_welcome(other.table, dm));
  for (const auto& viewer : viewers_of(one.table.state)) {
    if (viewer.is_dm()) continue;
    ASSERT_TRUE(one.view(viewer) == other.view(viewer))
        << in_words(one.last_move)
        << nlohmann::json::diff(fresh_welcome(one.table, viewer),
                                fresh_welcome(other.table, viewer));
    ASSERT_TRUE(one.table.combat_log.lines_for(viewer) == other.table.combat_log.lines_for(viewer))
        << in_words(one.last_move);
  }
}

void Coverage::expect_every_command() const {
  if (is_one_seed_named()) return;
  std::size_t kind = 0;
  boost::mp11::mp_for_each<boost::mp11::mp_transform<
      std::type_identity, boost::mp11::mp_rename<Topics::Command, boost::mp11::mp_list>>>(
      [&](auto each) {
        EXPECT_TRUE(kinds_.contains(kind++))
            << decltype(each)::type::type_name << " was never accepted";
      });
}

}  // namespace rk::test
