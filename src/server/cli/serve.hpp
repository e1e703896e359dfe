#pragma once

#include "server/cli/serve_options.hpp"

namespace rk {

// Wires the server together and runs it until SIGTERM or Ctrl-C. Throws StartupError.
void serve(const ServeOptions& options);

}  // namespace rk
