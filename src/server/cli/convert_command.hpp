#pragma once

namespace CLI {  // NOLINT(readability-identifier-naming)
class App;
}

namespace rk {

void add_convert_command(CLI::App& app);

}  // namespace rk
