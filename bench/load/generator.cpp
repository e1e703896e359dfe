#include "generator.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstring>
#include <limits>

#include "usage.hpp"

namespace rk::load {
namespace {

using namespace std::chrono_literals;

constexpr int seats_per_poll = 256;
constexpr int crowd_per_poll = 16;

std::int64_t microseconds_in(std::chrono::nanoseconds time) { return time / 1us; }

Latency spread_of(std::vector<std::chrono::nanoseconds> samples) {
  if (samples.empty()) return {};
  std::ranges::sort(samples);
  const auto at = [&](std::size_t percent) {
    return microseconds_in(samples[(samples.size() - 1) * percent / 100]);
  };
  return {at(50), at(99), at(100)};
}

// What follows `key`, or nothing.
std::optional<std::string_view> after(std::string_view key, std::string_view text) {
  const auto* found =
      static_cast<const char*>(::memmem(text.data(), text.size(), key.data(), key.size()));
  if (found == nullptr) return std::nullopt;
  return text.substr(static_cast<std::size_t>(found - text.data()) + key.size());
}

void watch(int sockets, int descriptor, void* viewer) {
  epoll_event readable{EPOLLIN, {viewer}};
  if (::epoll_ctl(sockets, EPOLL_CTL_ADD, descriptor, &readable) != 0)
    throw std::runtime_error("can't watch a socket");
}

}  // namespace

Generator::Generator(const Plan& plan)
    : plan_(plan),
      opcode_(plan.dialect.is_binary ? Opcode::binary : Opcode::text),
      bytes_at_start_(resident_bytes_of(plan.server_pids)) {
  watch(seats_, crowd_, nullptr);
  for (const auto& each : plan.tables) {
    auto& table = tables_.emplace_back(Table{each});
    for (const auto& place : each.seats) seat(table, place, false);
    for (int count = 0; count < each.crowd; ++count) seat(table, each.seats.back(), true);
  }
  play_for(200ms);
}

Figures Generator::run(const Phase& phase) {
  phase_ = phase;
  next_due_ = Clock::now();
  for (auto& table : tables_) {
    table.allowance = phase.commands.value_or(std::numeric_limits<int>::max());
    if (phase.in_flight) send(table, *phase.in_flight, Clock::now());
  }
  play_for(1ms * phase.warm_up_ms);
  for (auto* samples : {&last_delivery_, &seats_before_crowd_, &last_of_crowd_}) samples->clear();

  const auto totals = [&] {
    return Figures{.commands = static_cast<std::int64_t>(done_),
                   .elapsed_us = microseconds_in(Clock::now().time_since_epoch()),
                   .server_cpu_us = cpu_us_of(plan_.server_pids),
                   .redis_cpu_us = cpu_us_of(plan_.redis_pids),
                   .generator_cpu_us = cpu_us_of({::getpid()})};
  };
  const auto before = totals();
  play_for(1ms * phase.measure_ms);
  const auto now = totals();
  drain();
  return {now.commands - before.commands,
          now.elapsed_us - before.elapsed_us,
          now.server_cpu_us - before.server_cpu_us,
          now.redis_cpu_us - before.redis_cpu_us,
          now.generator_cpu_us - before.generator_cpu_us,
          resident_bytes_of(plan_.server_pids) - bytes_at_start_,
          spread_of(last_delivery_),
          spread_of(seats_before_crowd_),
          spread_of(last_of_crowd_)};
}

void Generator::seat(Table& table, const Seat& seat, bool is_in_crowd) {
  auto& viewer = viewers_.emplace_back(seat, opcode_, table, is_in_crowd);
  if (table.sender == nullptr) table.sender = &viewer.connection;
  watch(is_in_crowd ? crowd_ : seats_, viewer.connection.descriptor(), &viewer);
  poll(seats_, 0s, seats_per_poll);
}

void Generator::send(Table& table, int count, Clock::time_point due) {
  static const auto run_id = std::to_string(::getpid()) + "-";
  std::string frames;
  for (; count > 0 && table.allowance > 0; --count, --table.allowance) {
    const auto& moves = table.plan.moves;
    auto command = moves[(table.done + table.in_flight.size()) % moves.size()].command;
    command.replace(command.find('#'), 1, run_id + std::to_string(++sent_));
    append_frame(frames, opcode_, command);
    table.in_flight.push_back({due, table.plan.seats.size(), table.plan.crowd});
  }
  if (!frames.empty()) table.sender->send(frames);
}

void Generator::check(const Viewer& viewer, std::string_view update) const {
  const auto& moves = viewer.table.plan.moves;
  const auto& dialect = plan_.dialect;
  if (const auto& expected = moves[viewer.updates % moves.size()].expect) {
    if (after(*expected, update)) return;
  } else if (const auto digits = after(dialect.counter_key, update)) {
    int counter = 0;
    std::from_chars(digits->data(), digits->data() + digits->size(), counter);
    const int place = static_cast<int>(viewer.updates) + 1;
    if (counter == dialect.counter_start + dialect.counter_step * place) return;
  }
  throw std::runtime_error("an update is lost, repeated or out of order: " + std::string(update));
}

void Generator::on_message(Viewer& viewer, std::string_view message) {
  if (message.starts_with(R"({"type":"reject")")) throw std::runtime_error(std::string(message));
  if (!after(plan_.dialect.update_marker, message)) return;
  check(viewer, message);
  auto& table = viewer.table;
  auto& command = table.in_flight.at(viewer.updates++ - table.done);
  const bool has_crowd = table.plan.crowd > 0;
  if (viewer.is_in_crowd) {
    if (--command.crowd_to_reach == 0) last_of_crowd_.push_back(Clock::now() - command.due);
  } else if (--command.seats_to_reach == 0) {
    (has_crowd ? seats_before_crowd_ : last_delivery_).push_back(Clock::now() - command.due);
  }
  if (command.seats_to_reach > 0 || command.crowd_to_reach > 0) return;
  table.in_flight.pop_front();
  ++table.done;
  ++done_;
  if (phase_.in_flight && table.in_flight.empty()) send(table, *phase_.in_flight, Clock::now());
}

void Generator::poll(int sockets, Clock::duration patience, int most) {
  std::array<epoll_event, seats_per_poll> ready;  // NOLINT(*-member-init)
  const timespec timeout{patience / 1s, (patience % 1s).count()};
  const int count = ::epoll_pwait2(sockets, ready.data(), most, &timeout, nullptr);
  for (int index = 0; index < count; ++index) {
    auto* viewer = static_cast<Viewer*>(ready.at(static_cast<std::size_t>(index)).data.ptr);
    if (viewer == nullptr) {
      poll(crowd_, 0s, crowd_per_poll);
    } else {
      viewer->connection.receive([&](std::string_view message) { on_message(*viewer, message); });
    }
  }
}

void Generator::play_for(std::chrono::milliseconds time) {
  const auto end = Clock::now() + time;
  for (auto now = Clock::now(); now < end; now = Clock::now()) {
    if (phase_.commands && done_ == sent_) return;
    for (; phase_.per_second && next_due_ <= now; next_due_ += 1'000'000'000ns / *phase_.per_second)
      send(tables_[sent_ % tables_.size()], 1, next_due_);
    const auto wake_at = phase_.per_second ? std::min(end, next_due_) : end;
    poll(seats_, std::max(wake_at - Clock::now(), Clock::duration()), seats_per_poll);
  }
}

// The stragglers count in the percentiles too.
void Generator::drain() {
  phase_ = {};
  for (const auto deadline = Clock::now() + 20s; done_ < sent_;
       poll(seats_, 10ms, seats_per_poll)) {
    if (Clock::now() > deadline) throw std::runtime_error("some updates never came");
  }
}

}  // namespace rk::load
