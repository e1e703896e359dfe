#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/types/fields.hpp"

// What the load generator reads and prints. It knows no server's protocol: the plan spells that
// out.
namespace rk::load {

struct Exchange {
  std::optional<std::string> send;
  std::optional<std::string> await;  // a message that starts with this
  RK_FIELDS(Exchange, send, await)
};

struct Seat {
  int port = 0;
  std::string path;
  std::vector<Exchange> greeting;
  RK_FIELDS(Seat, port, path, greeting)
};

struct Move {
  std::string command;                // its '#' becomes a number that is never used again
  std::optional<std::string> expect;  // in its update; without it, the update's counter is checked
  RK_FIELDS(Move, command, expect)
};

struct TablePlan {
  std::vector<Seat> seats;  // the first one sends
  int crowd = 0;            // more sockets like the last seat
  std::vector<Move> moves;  // played round and round
  RK_FIELDS(TablePlan, seats, crowd, moves)
};

struct Dialect {
  bool is_binary = false;
  std::string update_marker;
  std::string counter_key;  // each update's counter is `counter_step` past the one before
  int counter_start = 0;
  int counter_step = 1;
  RK_FIELDS(Dialect, is_binary, update_marker, counter_key, counter_start, counter_step)
};

// With neither `in_flight` nor `per_second`, nothing is sent.
struct Phase {
  std::optional<int> in_flight;   // at each table, sent again as soon as they are delivered
  std::optional<int> per_second;  // in all, evenly spaced
  std::optional<int> commands;    // of each table; it ends the phase early
  int warm_up_ms = 0;
  int measure_ms = 0;
  RK_FIELDS(Phase, in_flight, per_second, commands, warm_up_ms, measure_ms)
};

struct Plan {
  std::vector<int> server_pids;
  std::vector<int> redis_pids;
  Dialect dialect;
  std::vector<TablePlan> tables;
  std::vector<Phase> phases;
  RK_FIELDS(Plan, server_pids, redis_pids, dialect, tables, phases)
};

struct Latency {
  std::int64_t median_us = 0;
  std::int64_t p99_us = 0;
  std::int64_t worst_us = 0;
  RK_FIELDS(Latency, median_us, p99_us, worst_us)
};

struct Figures {
  std::int64_t commands = 0;
  std::int64_t elapsed_us = 0;
  std::int64_t server_cpu_us = 0;
  std::int64_t redis_cpu_us = 0;
  std::int64_t generator_cpu_us = 0;
  std::int64_t server_growth_bytes = 0;  // since before the first socket
  Latency last_delivery;                 // at tables with no crowd
  Latency seats_before_crowd;
  Latency last_of_crowd;
  RK_FIELDS(Figures, commands, elapsed_us, server_cpu_us, redis_cpu_us, generator_cpu_us,
            server_growth_bytes, last_delivery, seats_before_crowd, last_of_crowd)
};

}  // namespace rk::load
