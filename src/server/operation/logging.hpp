#pragma once

namespace rk {

struct LogOptions {
  bool is_verbose = false;
  bool is_json = false;  // one object a line
};

// Sends the log to standard error.
void start_logging(const LogOptions& options);

}  // namespace rk
