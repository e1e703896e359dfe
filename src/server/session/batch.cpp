#include "server/session/batch.hpp"

#include <algorithm>

#include "core/table/decide.hpp"

namespace rk {
namespace {

// The receipts and the undo history don't know yet of the commits earlier in the batch.
bool must_wait(const Job& job, const std::vector<Verdict>& earlier) {
  return job.request && std::ranges::any_of(earlier, [&](const Verdict& verdict) {
           const auto& commit = verdict.commit;
           return commit &&
                  (reads_history(job.request->command) || (commit->command_id == job.request->id &&
                                                           commit->actor == job.credential.actor));
         });
}

}  // namespace

std::vector<Verdict> decide_batch(const Table& table, const std::deque<Job>& mailbox,
                                  const Surroundings& surroundings, std::int64_t now_ms) {
  std::optional<State> ahead;
  const auto judge = [&](const Job& job) -> Verdict {
    const State& state = ahead ? *ahead : table.state;
    const auto& actor = job.credential.actor;
    if (table.commits == 0 || !job.credential.is_current(*state.lobby)) return {bad_token()};
    if (!job.request) return {};
    if (const auto* receipt = table.receipts.find(Receipts::key_of(actor, job.request->id))) {
      return {receipt->result};
    }
    auto outcome = decide(state, table.history, job.request->command, actor, surroundings);
    if (!outcome) return {outcome.error()};
    ahead = std::move(outcome->state);
    return {outcome->result,
            Commit{now_ms, actor, job.request->id, std::move(outcome->events), outcome->result}};
  };

  std::vector<Verdict> verdicts;
  for (const auto& job : mailbox) {
    if (verdicts.size() == limits::commands_per_append || must_wait(job, verdicts)) break;
    verdicts.push_back(judge(job));
  }
  return verdicts;
}

}  // namespace rk
