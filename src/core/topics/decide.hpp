#pragma once

#include "core/topics/draft.hpp"

namespace rk {

// Checks permission, then runs the command's rule. It changes nothing.
Result<Outcome> decide(const State& state, const History& history, const Command& command,
                       const Actor& actor, const Surroundings& surroundings);

// Such a command can't be decided until every earlier one has been folded into the history.
bool reads_history(const Command& command);

// Whether it has a position in the log, and so needs a `Past`.
bool reads_past(const Command& command);

// Whether it may look among the table's own creatures.
bool reads_library(const Command& command, const Rulebook& rules);

}  // namespace rk
