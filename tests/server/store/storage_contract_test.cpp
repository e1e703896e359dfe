#include <gtest/gtest.h>

#include <cstdlib>

#include "server/live/fake_node.hpp"
#include "server/loop/event_loop.hpp"
#include "server/store/storage.hpp"

namespace rk::test {
namespace {

using Finished = std::function<bool()>;
using Texts = std::vector<std::string>;

struct FakeStorage {
  bool run_until(const Finished& is_done) {
    while (!is_done() && world.run_one()) {
    }
    return is_done();
  }

  FakeWorld world{1};
  FakeNode node{world};
  LogStore& log = node;
  Bus& bus = node;
};

class ScratchDirectory {
 public:
  ScratchDirectory() {
    if (::mkdtemp(path.data()) == nullptr) throw std::runtime_error("Can't make " + path);
  }
  ~ScratchDirectory() { std::filesystem::remove_all(path); }

  std::string path = std::filesystem::temp_directory_path() / "roundkeeper-XXXXXX";
};

struct RealStorage {
  bool run_until(const Finished& is_done) {
    return loop.run_until(is_done, std::chrono::seconds(30));
  }

  ScratchDirectory directory;
  Metrics metrics;
  EventLoop loop;
  Storage storage{loop, metrics, {.data_directory = directory.path}, IfInUse::fail};
  LogStore& log = storage.log;
  Bus& bus = storage.bus;
};

// The simulation is worth only as much as its fake resembles Redis.
template <class Kind>
class StorageContract : public ::testing::Test {
 protected:
  template <class T>
  T await(const std::function<void(std::function<void(T)>)>& start) {
    std::optional<T> answer;
    start([&](T given) { answer.emplace(std::move(given)); });
    EXPECT_FALSE(answer.has_value()) << "A callback ran before its call returned";
    storage.run_until([&] { return answer.has_value(); });
    return std::move(answer).value();
  }

  Appended append(const std::string& head, const std::vector<LogEntry>& entries) {
    return await<Appended>(
        [&](const auto& done) { storage.log.append(table, head, entries, done); });
  }

  Texts read(const std::string& first = "", std::size_t most = 10) {
    const auto entries = await<Result<std::vector<LogEntry>>>(
        [&](const auto& done) { storage.log.read(table, first, most, done); });
    Texts texts;
    for (const auto& entry : *entries) texts.push_back(entry.id + " " + entry.commit);
    return texts;
  }

  std::optional<std::string> snapshot(const std::string& name) {
    return await<std::optional<std::string>>(
        [&](const auto& done) { storage.log.load_snapshot(table, name, done); });
  }

  // A save has no answer, and so is followed by a few trips.
  void save(const std::string& name, const std::string& bytes) {
    storage.log.save_snapshot(table, name, bytes);
    for (int trip = 0; trip < 5; ++trip) read();
  }

  Kind storage;
  TableId table{"first"};
};

using Kinds = ::testing::Types<FakeStorage, RealStorage>;
TYPED_TEST_SUITE(StorageContract, Kinds);

TYPED_TEST(StorageContract, AnAppendNeedsTheWholeIdOfTheHead) {
  EXPECT_EQ(this->append("1-5", {{"2-1", "early"}}), Appended::conflicted);
  EXPECT_EQ(this->append("", {{"1-5", "a"}, {"2-9", "b"}}), Appended::committed);
  for (const auto* stale : {"", "1-5", "2-8", "2"})
    EXPECT_EQ(this->append(stale, {{"3-1", "fork"}}), Appended::conflicted) << stale;
  EXPECT_EQ(this->append("2-9", {{"3-2", "c"}}), Appended::committed);
  EXPECT_EQ(this->read(), (Texts{"1-5 a", "2-9 b", "3-2 c"}));
}

TYPED_TEST(StorageContract, AnAppendOfNothingChecksTheHead) {
  EXPECT_EQ(this->append("", {}), Appended::committed);
  this->append("", {{"1-5", "a"}});
  EXPECT_EQ(this->append("", {}), Appended::conflicted);
  EXPECT_EQ(this->append("1-5", {}), Appended::committed);
  EXPECT_EQ(this->read(), Texts{"1-5 a"});
}

TYPED_TEST(StorageContract, AReadStartsAtAnIdAPositionOrWhatFollowsALostId) {
  this->append("", {{"1-5", "a"}, {"2-9", "b"}, {"10-2", "c"}});
  EXPECT_EQ(this->read("2-9"), (Texts{"2-9 b", "10-2 c"}));
  EXPECT_EQ(this->read("2", 1), Texts{"2-9 b"});
  EXPECT_EQ(this->read("2-3", 1), Texts{"2-9 b"});
  EXPECT_EQ(this->read("2-10"), Texts{"10-2 c"});
  EXPECT_EQ(this->read("11"), Texts{});
}

TYPED_TEST(StorageContract, CommitsAndSnapshotsKeepEveryByte) {
  const std::string bytes("a\0\r\n\xff", 5);
  this->append("", {{"1-1", bytes}});
  this->save("latest", "old");
  this->save("latest", bytes);
  EXPECT_EQ(this->read(), Texts{"1-1 " + bytes});
  EXPECT_EQ(this->snapshot("latest"), bytes);
  EXPECT_EQ(this->snapshot("500"), std::nullopt);
}

TYPED_TEST(StorageContract, ErasingIsForGoodAndSparesOtherTables) {
  this->append("", {{"1-1", "kept"}});
  this->table = {"second"};
  this->append("", {{"1-2", "erased"}});
  this->save("latest", "before");
  EXPECT_TRUE(this->template await<Result<void>>(
      [&](const auto& done) { this->storage.log.erase(this->table, done); }));
  this->save("latest", "after");
  EXPECT_EQ(this->snapshot("latest"), std::nullopt);
  EXPECT_EQ(this->append("1-2", {{"2-1", "late"}}), Appended::conflicted);
  EXPECT_EQ(this->read(), Texts{});
  this->table = {"first"};
  EXPECT_EQ(this->read(), Texts{"1-1 kept"});
}

TYPED_TEST(StorageContract, ANodeHearsTheTablesThatItHasJoinedAndNoOthers) {
  auto& bus = this->storage.bus;
  int joined = 0;
  Texts heard;
  for (const auto* table : {"kept", "left"})
    bus.join(
        {table}, [&] { ++joined; }, [&](std::string_view text) { heard.emplace_back(text); });
  ASSERT_TRUE(this->storage.run_until([&] { return joined == 2; }));
  bus.leave({"left"});
  for (const auto* table : {"never", "left", "kept"}) bus.publish({table}, table);
  ASSERT_TRUE(this->storage.run_until([&] { return !heard.empty(); }));
  EXPECT_EQ(heard, Texts{"kept"});
}

}  // namespace
}  // namespace rk::test
