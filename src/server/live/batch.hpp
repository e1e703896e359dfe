#pragma once

#include <deque>

#include "core/topics/draft.hpp"
#include "server/library/shelves.hpp"
#include "server/live/job.hpp"

namespace rk {

// How one job will be answered, if the log still has the head that it was decided on.
struct Verdict {
  Result<std::optional<Shared<CommandResult>>> answer;
  std::optional<Commit> commit;  // absent for a look, a rejection or a command sent again
  std::string stored;            // the commit's bytes
  std::optional<State> state;    // after the commit
};

// Whether this sender may store more, after so many bytes of players' earlier in the batch.
using CheckAllowance = std::function<Result<void>(const Actor&, std::size_t pending)>;

// Decides the first jobs of the mailbox, each as if those before it were committed, so that one
// append carries them all. Returns at least one verdict, and changes nothing.
std::vector<Verdict> decide_batch(const Table& table, const std::deque<Job>& mailbox,
                                  std::size_t most_jobs, Surroundings surroundings,
                                  const Shelves& shelves, std::int64_t now_ms,
                                  const CheckAllowance& check_allowance);

// Whether the job's command has yet to be decided, and needs part of the log replayed for that.
bool needs_past(const Job& job);

// How many of the first jobs can do without the libraries.
std::size_t jobs_before_library(const std::deque<Job>& mailbox, std::size_t most_jobs,
                                const Rulebook& rules, const Game& game);

// Marks the job, if any, that this commit from the log has carried out.
void note_landing(std::deque<Job>& mailbox, const Commit& commit);

}  // namespace rk
