#pragma once

namespace CLI {  // NOLINT(readability-identifier-naming)
class App;
}

namespace rk {

// Adds `sheet`, `character` and `level-up`.
void add_character_commands(CLI::App& app);

}  // namespace rk
