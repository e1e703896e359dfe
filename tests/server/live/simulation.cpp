#include "server/live/simulation.hpp"

#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "core/topics/decide.hpp"
#include "protocol/stored/stored.hpp"
#include "support/following.hpp"

namespace rk::test {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t node_count = 3;
constexpr std::size_t most_unanswered = 24;

// Per thousand commands, and for `request_faults` per thousand requests.
constexpr int request_faults = 20;
constexpr int repeats = 50;
constexpr int node_crashes = 3;
constexpr int log_rollbacks = 3;

}  // namespace

void Screen::send(std::string_view json) {
  if (json.starts_with(R"({"type":"update")")) return apply_update(welcome, json);
  auto message = nlohmann::json::parse(json);
  const auto& type = message.at("type");
  if (type == "rollback") {
    ++rollbacks;
  } else if (type == "presence") {
    presence = std::move(message);
  } else if (type == "welcome") {
    ++welcomes;
    welcome = std::move(message);
  }
}

Simulation::Simulation(std::uint64_t seed) : nodes(node_count), world_(seed), moves_(seed) {
  const Commit first{.actor = dm, .command_id = {"first"}, .events = {TableNamed{"Friday"}}};
  world_.tables[table_].log.push_back({"1-1", stored::encode(first)});
  for (std::size_t place = 0; place < node_count; ++place) start_node(place);
}

void Simulation::play(std::size_t commands) {
  world_.faults_per_thousand = request_faults;
  const auto patience = 1s * static_cast<int>(commands);
  while (sent.size() < commands && world_.now() < patience) {
    world_.run_for(world_.latency() * 3);
    if (unanswered_.size() >= most_unanswered) continue;

    const auto command = sent.size();
    sent.push_back({.move = moves_.next(last_seen_), .was_repeated = world_.happens(repeats)});
    if (reads_past(sent.back().move.command)) aim_at_the_past(sent.back().move.command);
    if (sent.back().was_repeated) submit(command, any_node());
    submit(command, any_node());
    if (world_.happens(node_crashes)) crash_a_node();
    if (world_.happens(log_rollbacks)) roll_back();
  }
  world_.faults_per_thousand = 0;
  world_.run_for(30s);
  for (const auto& node : nodes) node->table->unload();
}

void Simulation::aim_at_the_past(Command& command) {
  const auto& log = world_.tables[table_].log;
  std::vector<Commit> newest;
  for (const auto& entry : std::span(log).last(std::min<std::size_t>(log.size(), 30)))
    newest.push_back(*stored::decode_commit(entry.commit));
  moves_.aim_at_the_past(command, newest, std::ssize(log));
}

void Simulation::start_node(std::size_t place) {
  auto& node = *(nodes[place] = std::make_unique<Node>(world_, ids_));
  node.table = LiveTable::load(node.services, table_);
  for (const auto& [screen, viewer] :
       {std::pair(&node.dm_screen, dm), std::pair(&node.public_screen, spectator)}) {
    node.table->submit({.credential = {viewer},
                        .answer = [&node, channel = screen, credential = Credential{viewer}](
                                      const Result<Served>& /*served*/) {
                          EXPECT_TRUE(node.table->watch(*channel, credential));
                        }});
  }
  keep_ticking(node);
}

void Simulation::keep_ticking(Node& node) {
  node.process.after(LiveTable::tick_interval, [this, &node] {
    node.table->tick();
    keep_ticking(node);
  });
}

Simulation::Node& Simulation::any_node() {
  return *nodes[static_cast<std::size_t>(world_.dice.roll(node_count) - 1)];
}

void Simulation::submit(std::size_t command, Node& node) {
  auto& [move, waits_at, was_repeated, is_acknowledged] = sent[command];
  waits_at = &node;
  unanswered_.insert(command);
  const auto answer = [this, command](const Result<Served>& served) {
    unanswered_.erase(command);
    auto& verdict = sent[command].is_acknowledged;
    verdict = served || verdict == true;
    if (served) last_seen_ = served->table.state;
  };
  node.table->submit(
      {{move.actor}, message::Request{{std::to_string(command)}, move.command}, answer});
}

// Its clients send what wasn't answered to another node.
void Simulation::crash_a_node() {
  ++crashes;
  const auto place = static_cast<std::size_t>(world_.dice.roll(node_count) - 1);
  std::vector<std::size_t> orphans;
  for (const auto command : unanswered_) {
    if (sent[command].waits_at == nodes[place].get()) orphans.push_back(command);
  }
  start_node(place);
  for (const auto command : orphans) {
    sent[command].was_repeated = true;
    submit(command, any_node());
  }
}

void Simulation::roll_back() {
  auto& entries = world_.tables[table_].log;
  for (int count = world_.dice.roll(8); count > 0 && entries.size() > 1; --count) {
    lost.insert(stored::decode_commit(entries.back().commit)->command_id.text);
    entries.pop_back();
  }
}

}  // namespace rk::test
