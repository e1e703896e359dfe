#pragma once

#include <nlohmann/json.hpp>
#include <set>

#include "server/live/fake_node.hpp"
#include "support/random_play.hpp"

namespace rk::test {

// A client that only watches.
class Screen final : public Channel {
 public:
  void send(std::string_view json) override;
  void close(CloseCode /*code*/, std::string_view /*reason*/) override { was_closed = true; }
  void resume_reading() override {}

  nlohmann::json welcome;  // with every update since
  nlohmann::json presence;
  int welcomes = 0;
  int rollbacks = 0;
  bool was_closed = false;
};

// Several nodes of the real table code play random moves at one table, while requests, replies and
// wake-ups get lost, commands are sent twice, nodes crash, and the log loses its newest commits.
class Simulation {
 public:
  struct Node {
    Node(FakeWorld& world, IdSource& ids) : process(world), services(process.services(ids)) {}

    FakeNode process;
    TableServices services;
    std::shared_ptr<LiveTable> table;
    Screen dm_screen;
    Screen public_screen;
  };

  struct Sent {
    Move move;
    const Node* waits_at = nullptr;
    bool was_repeated = false;
    std::optional<bool> is_acknowledged;
  };

  explicit Simulation(std::uint64_t seed);
  ~Simulation() { nodes.clear(); }  // while their world is still there

  // Then the faults stop, and there is time for everything to settle.
  void play(std::size_t commands);

  const std::vector<LogEntry>& log() const { return world_.tables.at(table_).log; }

  std::vector<Sent> sent;      // a command's id is its index
  std::set<std::string> lost;  // the ids of commands that a rollback took
  std::vector<std::unique_ptr<Node>> nodes;
  int crashes = 0;

 private:
  void aim_at_the_past(Command& command);
  void start_node(std::size_t place);
  void keep_ticking(Node& node);
  Node& any_node();
  void submit(std::size_t command, Node& node);
  void crash_a_node();
  void roll_back();

  const TableId table_{"simulated"};
  FakeWorld world_;
  RandomMoves moves_;
  CountedIds ids_;
  State last_seen_;
  std::set<std::size_t> unanswered_;
};

}  // namespace rk::test
