#include "server/live/fake_node.hpp"

#include <algorithm>

#include "protocol/stored/seed_data.hpp"
#include "server/store/redis.hpp"

namespace rk::test {
namespace {

using namespace std::chrono_literals;
using StoredTable = FakeWorld::StoredTable;

// A bare position sorts before every id at that position, as in a stream.
std::pair<long long, long long> stream_order(const std::string& id) {
  const auto dash = id.find('-');
  return {id.empty() ? 0 : std::stoll(id),
          dash == std::string::npos ? 0 : std::stoll(id.substr(dash + 1))};
}

}  // namespace

void FakeWorld::after(std::chrono::milliseconds delay, Scheduler::Task task) {
  agenda_.emplace(now_ + delay, std::move(task));
}

bool FakeWorld::run_one() {
  if (agenda_.empty()) return false;
  const auto next = agenda_.extract(agenda_.begin());
  now_ = next.key();
  next.mapped()();
  return true;
}

void FakeWorld::run() {
  while (run_one()) {
  }
}

void FakeWorld::run_for(std::chrono::milliseconds time) {
  const auto end = now_ + time;
  while (!agenda_.empty() && agenda_.begin()->first <= end) run_one();
  now_ = end;
}

Fault FakeWorld::draw_fault() {
  if (happens(faults_per_thousand)) return static_cast<Fault>(dice.roll(3));
  return std::exchange(next_fault, Fault::none);
}

FakeNode::FakeNode(FakeWorld& world) : world_(world) { world_.nodes.push_back(this); }

FakeNode::~FakeNode() { std::erase(world_.nodes, this); }

TableServices FakeNode::services(IdSource& ids) {
  return {*this,
          *this,
          *this,
          world_.dice,
          ids,
          bundled_rules(),
          [](const TableId& /*table*/, const Library& known, const auto& done) { done(known); },
          [](const TableId& /*table*/, const std::string& /*name*/) {}};
}

void FakeNode::defer(Stage /*stage*/, Task task) { after(0ms, std::move(task)); }

void FakeNode::after(std::chrono::milliseconds delay, Task task) {
  world_.after(delay, [life = std::weak_ptr(life_), task = std::move(task)] {
    if (!life.expired()) task();
  });
}

void FakeNode::in_background(Lane /*lane*/, Task work, Task then) {
  after(0ms, std::move(work));
  after(0ms, std::move(then));
}

template <class Reply>
void FakeNode::request(const TableId& table, std::function<Reply(StoredTable&)> operation,
                       Reply failure, std::function<void(Reply)> done) {
  const auto fault = world_.draw_fault();
  const auto arrival =
      fault == Fault::request_late ? 1ms * world_.dice.roll(400) : world_.latency();
  const auto reply = std::make_shared<Reply>(std::move(failure));
  if (fault != Fault::request_lost) {
    world_.after(arrival,
                 [&stored = world_.tables[table], operation = std::move(operation), fault, reply] {
                   auto outcome = operation(stored);
                   if (fault == Fault::none) *reply = std::move(outcome);
                 });
  }
  after(world_.latency() + (fault == Fault::none ? arrival : 3ms),
        [reply, done = std::move(done)] { done(std::move(*reply)); });
}

void FakeNode::append(const TableId& table, const std::string& head,
                      const std::vector<LogEntry>& entries, std::function<void(Appended)> done) {
  ++world_.appends;
  const auto compare_and_set = [head, entries](StoredTable& stored) {
    if (head != (stored.log.empty() ? "" : stored.log.back().id)) return Appended::conflicted;
    stored.log.insert(stored.log.end(), entries.begin(), entries.end());
    return Appended::committed;
  };
  request<Appended>(table, compare_and_set, Appended::unknown, std::move(done));
}

void FakeNode::read(const TableId& table, const std::string& first, std::size_t most,
                    std::function<void(Result<std::vector<LogEntry>>)> done) {
  const auto range = [first, most](const StoredTable& stored) {
    const auto from =
        std::ranges::lower_bound(stored.log, stream_order(first), {},
                                 [](const LogEntry& each) { return stream_order(each.id); });
    return std::vector(from,
                       from + std::min(static_cast<std::ptrdiff_t>(most), stored.log.end() - from));
  };
  request<Result<std::vector<LogEntry>>>(table, range, storage_unavailable(), std::move(done));
}

void FakeNode::save_snapshot(const TableId& table, const std::string& name,
                             const std::string& snapshot) {
  const auto save = [name, snapshot](StoredTable& stored) {
    if (!stored.log.empty()) stored.snapshots[name] = snapshot;
    return true;
  };
  request<bool>(table, save, false, [](bool /*saved*/) {});
}

void FakeNode::load_snapshot(const TableId& table, const std::string& name,
                             std::function<void(std::optional<std::string>)> done) {
  const auto load = [name](const StoredTable& stored) {
    const auto found = stored.snapshots.find(name);
    return found == stored.snapshots.end() ? std::nullopt : std::optional(found->second);
  };
  request<std::optional<std::string>>(table, load, std::nullopt, std::move(done));
}

void FakeNode::erase(const TableId& table, std::function<void(Result<void>)> done) {
  const auto clear = [](StoredTable& stored) {
    stored = {};
    return Result<void>();
  };
  request<Result<void>>(table, clear, storage_unavailable(), std::move(done));
}

void FakeNode::join(const TableId& table, Task on_joined,
                    std::function<void(std::string_view)> on_message) {
  listeners_[table] = std::move(on_message);
  after(world_.latency(), [this, table, on_joined = std::move(on_joined)] {
    if (listeners_.contains(table)) on_joined();
  });
}

void FakeNode::publish(const TableId& table, std::string_view message) {
  const int mishaps = 5 * world_.faults_per_thousand;
  for (auto* node : world_.nodes) {
    const int copies = world_.happens(mishaps) ? 2 * (world_.dice.roll(2) - 1) : 1;
    for (int copy = 0; copy < copies; ++copy) {
      node->after(1ms + 20ms * copy, [node, table, text = std::string(message)] {
        const auto found = node->listeners_.find(table);
        if (found != node->listeners_.end()) found->second(text);
      });
    }
  }
}

}  // namespace rk::test
