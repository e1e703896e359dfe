#include "server/session/batch.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "core/table/decide.hpp"
#include "protocol/stored.hpp"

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
    Commit commit{now_ms, actor, job.request->id, std::move(outcome->events), outcome->result};
    auto bytes = stored::encode(commit);
    // One commit that can't be read back would shut its table for good.
    if (const auto read = stored::decode_commit(bytes); !read)
      throw std::logic_error(read.error().message);
    ahead = std::move(outcome->state);
    return {outcome->result, std::move(commit), std::move(bytes)};
  };

  std::vector<Verdict> verdicts;
  for (const auto& job : mailbox) {
    if (verdicts.size() == limits::commands_per_append || must_wait(job, verdicts)) break;
    try {
      verdicts.push_back(judge(job));
    } catch (const std::exception& fault) {
      spdlog::error("A command is refused because of a fault in the server: {:?}",
                    std::string_view(fault.what()));
      verdicts.push_back(
          {reject(Code::conflict, "A fault in the server stopped that. Nothing was changed")});
    }
  }
  return verdicts;
}

}  // namespace rk
