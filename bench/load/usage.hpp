#pragma once

#include <unistd.h>

#include <chrono>
#include <ctime>
#include <fstream>
#include <string>
#include <vector>

// What processes have used so far.
namespace rk::load {

inline std::int64_t cpu_us_of(const std::vector<int>& processes) {
  std::int64_t total = 0;
  for (const int process : processes) {
    clockid_t clock{};
    timespec used{};
    if (::clock_getcpuclockid(process, &clock) == 0) ::clock_gettime(clock, &used);
    total += used.tv_sec * 1'000'000 + used.tv_nsec / 1'000;
  }
  return total;
}

inline std::int64_t resident_bytes_of(const std::vector<int>& processes) {
  std::int64_t total = 0;
  for (const int process : processes) {
    std::int64_t mapped_pages = 0;
    std::int64_t resident_pages = 0;
    std::ifstream("/proc/" + std::to_string(process) + "/statm") >> mapped_pages >> resident_pages;
    total += resident_pages * ::sysconf(_SC_PAGESIZE);
  }
  return total;
}

}  // namespace rk::load
