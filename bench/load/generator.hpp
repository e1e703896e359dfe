#pragma once

#include <sys/epoll.h>

#include <chrono>
#include <deque>

#include "connection.hpp"

namespace rk::load {

// Plays a plan on one thread. A command is done when every socket of its table has its update, and
// an update that is lost, repeated or out of order throws.
class Generator {
 public:
  explicit Generator(const Plan& plan);

  Figures run(const Phase& phase);

 private:
  using Clock = std::chrono::steady_clock;
  using Samples = std::vector<Clock::duration>;

  // A paced command counts from when it was due, so that a stall isn't hidden.
  struct Command {
    Clock::time_point due;
    std::size_t seats_to_reach = 0;
    int crowd_to_reach = 0;
  };

  struct Table {
    const TablePlan& plan;
    Connection* sender = nullptr;
    std::deque<Command> in_flight;
    std::size_t done = 0;
    int allowance = 0;  // of commands, in this phase
  };

  struct Viewer {
    Connection connection;
    Table& table;
    bool is_in_crowd = false;
    std::size_t updates = 0;

    Viewer(const Seat& seat, Opcode opcode, Table& at, bool in_crowd)
        : connection(seat, opcode), table(at), is_in_crowd(in_crowd) {}
  };

  void seat(Table& table, const Seat& seat, bool is_in_crowd);
  void send(Table& table, int count, Clock::time_point due);
  void check(const Viewer& viewer, std::string_view update) const;
  void on_message(Viewer& viewer, std::string_view message);
  void poll(int sockets, Clock::duration patience, int most);
  void play_for(std::chrono::milliseconds time);
  void drain();

  const Plan& plan_;
  Opcode opcode_;
  std::int64_t bytes_at_start_;
  int seats_ = ::epoll_create1(0);
  int crowd_ = ::epoll_create1(0);  // read in slices, so that it doesn't delay the seats' clocks
  std::deque<Table> tables_;
  std::deque<Viewer> viewers_;

  Phase phase_;
  Clock::time_point next_due_;
  std::size_t sent_ = 0;
  std::size_t done_ = 0;
  Samples last_delivery_;
  Samples seats_before_crowd_;
  Samples last_of_crowd_;
};

}  // namespace rk::load
