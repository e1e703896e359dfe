#pragma once

namespace rk {

// Runs the command, and returns the exit status: 2 for bad input, 1 for any other failure.
int run_command_line(int argc, char** argv);

}  // namespace rk
