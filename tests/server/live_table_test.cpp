#include "server/session/live_table.hpp"

#include <gtest/gtest.h>

#include "core/rules/seeded_dice.hpp"
#include "protocol/seed_data.hpp"
#include "protocol/stored.hpp"
#include "support/play.hpp"

namespace rk::test {
namespace {

using Words = std::vector<std::string>;

// A log and a loop in memory, to put a fault at an exact moment. tests/integration has real ones.
class Bench final : public Scheduler, public LogStore {
 public:
  enum class Fault : unsigned char { none, request_lost, reply_lost };

  void defer(Stage /*stage*/, Task task) override { tasks_.push_back(std::move(task)); }
  void after(std::chrono::milliseconds /*delay*/, Task task) override {
    tasks_.push_back(std::move(task));
  }
  void in_background(Lane /*lane*/, Task work, Task then) override {
    tasks_.insert(tasks_.end(), {work, then});
  }
  std::int64_t wall_time_ms() const override { return 0; }

  void append(const TableId& /*table*/, const std::string& head, const std::vector<LogEntry>& more,
              std::function<void(Appended)> done) override {
    ++appends;
    const auto fault = std::exchange(next_fault, Fault::none);
    const bool fits = head == (entries.empty() ? "" : entries.back().id);
    if (fits && fault != Fault::request_lost)
      entries.insert(entries.end(), more.begin(), more.end());
    const auto known = fits ? Appended::committed : Appended::conflicted;
    tasks_.emplace_back([=] { done(fault == Fault::none ? known : Appended::unknown); });
  }

  void read(const TableId& /*table*/, const std::string& first, std::size_t /*most*/,
            std::function<void(Result<std::vector<LogEntry>>)> done) override {
    const auto from =
        first.empty() ? entries.begin() : std::ranges::find(entries, first, &LogEntry::id);
    tasks_.emplace_back([done, found = std::vector(from, entries.end())] { done(found); });
  }

  void save_snapshot(const TableId& /*table*/, const std::string& /*name*/,
                     const std::string& bytes) override {
    snapshot = bytes;
  }

  void load_snapshot(const TableId& /*table*/, const std::string& /*name*/,
                     std::function<void(std::optional<std::string>)> done) override {
    tasks_.emplace_back([this, done] { done(snapshot); });
  }

  void erase(const TableId& /*table*/, std::function<void(Result<void>)> /*done*/) override {
    entries.clear();
  }

  bool run_one() {
    if (tasks_.empty()) return false;
    const auto task = std::move(tasks_.front());
    tasks_.pop_front();
    task();
    return true;
  }

  void run() {
    while (run_one()) {
    }
  }

  std::vector<LogEntry> entries;
  std::optional<std::string> snapshot;
  Fault next_fault = Fault::none;
  int appends = 0;

 private:
  std::deque<Task> tasks_;
};

class Recorder final : public Channel {
 public:
  void send(std::string_view json) override {
    types.emplace_back(json.substr(9, json.find('"', 9) - 9));
  }
  void close(CloseCode code, std::string_view /*reason*/) override { closed_with = code; }
  void resume_reading() override {}

  Words types;
  std::optional<CloseCode> closed_with;
};

class LiveTables : public ::testing::Test {
 protected:
  LiveTables() {
    const Commit first{.actor = dm, .command_id = {"first"}, .events = {TableNamed{"Friday"}}};
    bench.entries.push_back({"1-1", stored::encode(first)});
    send(*table, "add", AddCombatant{.name = "Mira", .side = Side::party, .max_hp = 100});
    table->submit({watcher, {}, [&](const auto& /*served*/) { table->watch(screen, watcher); }});
    bench.run();
    answers.clear();
  }

  std::shared_ptr<LiveTable> another_node() {
    return std::make_shared<LiveTable>(services, TableId{"t"});
  }

  // Records the answer as Mira's HP at that moment, or as the rejection.
  void send(LiveTable& node, const std::string& id, const Command& command) {
    node.submit(
        {Credential::of_host(), message::Request{{id}, command}, [&](const Result<Served>& served) {
           answers.push_back(
               served
                   ? std::to_string(
                         served->table.state.game.combatants.find(mira)->hit_points.value().current)
                   : served.error().message);
         }});
  }

  const CombatantId mira{"id1"};
  const Credential watcher{spectator, 0};
  Bench bench;
  SeededDice dice{1};
  CountedIds ids;
  TableServices services{bench,
                         bench,
                         dice,
                         ids,
                         bundled_rules(),
                         [](const TableId& /*table*/, auto done) { done(Bestiary()); },
                         [](auto&&...) {}};
  std::shared_ptr<LiveTable> table = another_node();
  Recorder screen;
  Words answers;
};

TEST_F(LiveTables, NobodyHearsOfACommandUntilTheLogHasConfirmedIt) {
  send(*table, "hit", ApplyDamage{mira, 1});
  bench.run_one();
  ASSERT_EQ(bench.entries.size(), 3);
  EXPECT_TRUE(answers.empty());
  EXPECT_EQ(screen.types, Words{"welcome"});
  bench.run();
  EXPECT_EQ(screen.types, (Words{"welcome", "update"}));
}

TEST_F(LiveTables, WaitingCommandsShareOneAppendAndKeepTheirOrder) {
  bench.appends = 0;
  for (const auto* id : {"a", "b", "c"}) send(*table, id, ApplyDamage{mira, 1});
  bench.run();
  EXPECT_EQ(answers, (Words{"99", "98", "97"}));
  EXPECT_EQ(bench.appends, 1);
}

TEST_F(LiveTables, ARepeatOrAnUndoRightBehindACommandSeesIt) {
  send(*table, "a", ApplyDamage{mira, 1});
  send(*table, "a", ApplyDamage{mira, 1});
  send(*table, "b", ApplyDamage{mira, 5});
  send(*table, "c", Undo{});
  bench.run();
  EXPECT_EQ(answers, (Words{"99", "99", "94", "99"}));
}

TEST_F(LiveTables, AnAppendOfUnknownFateAppliesExactlyOnceEitherWay) {
  for (const auto fault : {Bench::Fault::reply_lost, Bench::Fault::request_lost}) {
    bench.next_fault = fault;
    send(*table, std::to_string(answers.size()), ApplyDamage{mira, 1});
    bench.run();
  }
  EXPECT_EQ(answers, (Words{"99", "98"}));
  EXPECT_EQ(screen.types, (Words{"welcome", "update", "update"}));
}

TEST_F(LiveTables, AStaleNodeDecidesAgainEvenBeforeARejection) {
  send(*another_node(), "start", StartCombat{});
  bench.run();
  send(*table, "next", NextTurn{});
  bench.run();
  EXPECT_EQ(answers, (Words{"100", "100"}));
  EXPECT_EQ(screen.types, (Words{"welcome", "update", "update"}));
}

TEST_F(LiveTables, ALogThatLostItsHeadIsFoldedAgainAndViewsAreResent) {
  send(*table, "lost", ApplyDamage{mira, 50});
  bench.run();
  table->save_snapshot();
  bench.entries.pop_back();
  send(*another_node(), "fork", ApplyDamage{mira, 2});
  bench.run();
  send(*table, "after", ApplyDamage{mira, 1});
  bench.run();
  EXPECT_EQ(answers, (Words{"50", "98", "97"}));
  EXPECT_EQ(screen.types, (Words{"welcome", "update", "welcome", "update"}));
}

TEST_F(LiveTables, ACorruptSnapshotIsIgnored) {
  bench.snapshot = "1 {\"head\":";
  send(*another_node(), "hit", ApplyDamage{mira, 1});
  bench.run();
  EXPECT_EQ(answers, Words{"99"});
}

TEST_F(LiveTables, AnUnreadableCommitSetsTheTableAsideUntouched) {
  bench.entries.push_back({"3-1", "9 {}"});
  send(*table, "hit", ApplyDamage{mira, 1});
  bench.run();
  EXPECT_EQ(answers, Words{"This table's log can't be read. The server's own log says why"});
  EXPECT_EQ(screen.closed_with, CloseCode::unreadable_table);
  EXPECT_EQ(bench.entries.size(), 3);
}

}  // namespace
}  // namespace rk::test
