#pragma once

#include <chrono>
#include <memory>
#include <string>

#include "core/types/rejection.hpp"

namespace rk {

// What this node has done, for Prometheus. No label holds anything of a table or a user.
class Metrics {
 public:
  Metrics();
  ~Metrics();

  void count_command();
  void count_rejection(Code code);
  void count_dropped_reader();
  void count_socket(int change);
  void time_append(std::chrono::duration<double> time);

  // In the text exposition format.
  std::string scrape(std::size_t loaded_tables, bool is_storage_ready);

 private:
  struct Families;
  std::unique_ptr<Families> families_;
};

}  // namespace rk
