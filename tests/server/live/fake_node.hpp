#pragma once

#include <map>

#include "core/dice/seeded_dice.hpp"
#include "server/live/live_table.hpp"

namespace rk::test {

enum class Fault : unsigned char {
  none,
  request_lost,
  reply_lost,
  request_late  // it is given up for lost, and then arrives
};

class FakeNode;

// Redis, the network and the clock, in memory and all from one seed.
class FakeWorld {
 public:
  struct StoredTable {
    std::vector<LogEntry> log;
    std::map<std::string, std::string> snapshots;
  };

  explicit FakeWorld(std::uint64_t seed) : dice(seed) {}

  void after(std::chrono::milliseconds delay, Scheduler::Task task);
  std::chrono::milliseconds now() const { return now_; }

  bool run_one();
  void run();  // until nothing is left to do
  void run_for(std::chrono::milliseconds time);

  bool happens(int per_thousand) { return dice.roll(1'000) <= per_thousand; }
  std::chrono::milliseconds latency() { return std::chrono::milliseconds(dice.roll(3) - 1); }
  Fault draw_fault();

  SeededDice dice;
  std::map<TableId, StoredTable> tables;
  std::vector<FakeNode*> nodes;
  int faults_per_thousand = 0;  // of requests; five times as many messages are lost or repeated
  Fault next_fault = Fault::none;
  int appends = 0;

 private:
  std::chrono::milliseconds now_{};
  std::multimap<std::chrono::milliseconds, Scheduler::Task> agenda_;
};

// One server process's way into that world. Destroying it is a crash: its requests still arrive,
// but none of its callbacks runs.
class FakeNode final : public Scheduler, public LogStore, public Bus {
 public:
  explicit FakeNode(FakeWorld& world);
  FakeNode(const FakeNode&) = delete;
  FakeNode& operator=(const FakeNode&) = delete;
  ~FakeNode() override;

  TableServices services(IdSource& ids);

  void defer(Stage stage, Task task) override;
  void after(std::chrono::milliseconds delay, Task task) override;
  void in_background(Lane lane, Task work, Task then) override;
  std::int64_t wall_time_ms() const override { return world_.now().count(); }

  void append(const TableId& table, const std::string& head, const std::vector<LogEntry>& entries,
              std::function<void(Appended)> done) override;
  void read(const TableId& table, const std::string& first, std::size_t most,
            std::function<void(Result<std::vector<LogEntry>>)> done) override;
  void save_snapshot(const TableId& table, const std::string& name,
                     const std::string& snapshot) override;
  void load_snapshot(const TableId& table, const std::string& name,
                     std::function<void(std::optional<std::string>)> done) override;
  void erase(const TableId& table, std::function<void(Result<void>)> done) override;

  void join(const TableId& table, Task on_joined,
            std::function<void(std::string_view)> on_message) override;
  void leave(const TableId& table) override { listeners_.erase(table); }
  void publish(const TableId& table, std::string_view message) override;

 private:
  template <class Reply>
  void request(const TableId& table, std::function<Reply(FakeWorld::StoredTable&)> operation,
               Reply failure, std::function<void(Reply)> done);

  FakeWorld& world_;
  std::shared_ptr<bool> life_ = std::make_shared<bool>();
  std::map<TableId, std::function<void(std::string_view)>> listeners_;
};

}  // namespace rk::test
