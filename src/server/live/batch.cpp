#include "server/live/batch.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "core/topics/decide.hpp"
#include "protocol/stored/stored.hpp"
#include "server/library/named_creatures.hpp"

namespace rk {
namespace {

bool carries_out(const Commit& commit, const Job& job) {
  return job.request && commit.command_id == job.request->id &&
         commit.actor == job.credential.actor;
}

// The receipts and the undo history don't know yet of the commits earlier in the batch.
bool must_wait(const Job& job, const std::vector<Verdict>& earlier) {
  if (needs_past(job)) return !earlier.empty();
  return job.request && std::ranges::any_of(earlier, [&](const Verdict& verdict) {
           return verdict.commit &&
                  (reads_history(job.request->command) || carries_out(*verdict.commit, job));
         });
}

bool locks_sender_out(const Job& job) {
  const auto* rotation = std::get_if<RotateLink>(&job.request->command);
  return rotation != nullptr && rotation->link == Link::dm && !job.may_replace_dm_link;
}

// For a look, a command that was carried out before, or one that its sender may not send.
std::optional<Verdict> without_deciding(const Job& job, const Table& table, const State& state) {
  if (job.landed) return Verdict{job.landed->result};
  if (table.commits == 0 || !job.credential.is_current(*state.lobby)) return Verdict{bad_token()};
  if (!job.request) return Verdict{};
  if (const auto* receipt = table.receipts.find(job.credential.actor, job.request->id))
    return Verdict{receipt->result};
  if (!locks_sender_out(job)) return std::nullopt;
  return Verdict{reject(
      Code::forbidden, "That would lock the DM out. POST to links/dm, which returns the new link")};
}

}  // namespace

std::vector<Verdict> decide_batch(const Table& table, const std::deque<Job>& mailbox,
                                  std::size_t most_jobs, Surroundings surroundings,
                                  const Shelves& shelves, std::int64_t now_ms,
                                  const CheckAllowance& check_allowance) {
  std::size_t players_bytes = 0;
  const State* ahead = &table.state;
  const auto judge = [&](const Job& job) -> Verdict {
    const State& state = *ahead;
    const auto& actor = job.credential.actor;
    if (auto verdict = without_deciding(job, table, state)) return std::move(*verdict);
    if (const auto room = check_allowance(actor, players_bytes); !room) return {room.error()};
    if (shelves.shared->size() > 0)
      surroundings.library = shelves.holding(creatures_named_by(job.request->command, state.game));
    auto outcome = decide(state, table.history, job.request->command, actor, surroundings);
    if (!outcome) return {outcome.error()};
    Commit commit{now_ms, actor, job.request->id, std::move(outcome->events), outcome->result};
    auto bytes = stored::encode(commit);
    if (actor.seat_id) players_bytes += bytes.size();
    return {outcome->result, std::move(commit), std::move(bytes), std::move(outcome->state)};
  };

  std::vector<Verdict> verdicts;
  verdicts.reserve(std::min(most_jobs, mailbox.size()));  // `ahead` points into it
  for (const auto& job : mailbox) {
    if (verdicts.size() == most_jobs || must_wait(job, verdicts)) break;
    try {
      if (const auto& after = verdicts.emplace_back(judge(job)).state) ahead = &*after;
    } catch (const std::exception& fault) {
      spdlog::error("A command is refused because of a fault in the server: {:?}",
                    std::string_view(fault.what()));
      verdicts.push_back(
          {reject(Code::conflict, "A fault in the server stopped that. Nothing was changed")});
    }
  }
  return verdicts;
}

// Anyone else is refused without it, so only the DM can make the table read its log.
bool needs_past(const Job& job) {
  return job.request && !job.landed && job.credential.actor.is_dm() &&
         reads_past(job.request->command);
}

std::size_t jobs_before_library(const std::deque<Job>& mailbox, std::size_t most_jobs,
                                const Rulebook& rules, const Game& game) {
  const auto is_bundled = [&](const CreatureId& id) { return rules.bestiary.find(id) != nullptr; };
  const auto needs_library = [&](const Job& job) {
    if (job.reads_library) return true;
    if (!job.request || job.landed) return false;
    const auto& command = job.request->command;
    // One of the table's own spells may call for a creature that the command doesn't name.
    return reads_library(command, rules) ||
           (game.spells && !std::ranges::all_of(creatures_named_by(command, game), is_bundled));
  };
  const auto end = mailbox.begin() + static_cast<std::ptrdiff_t>(most_jobs);
  return static_cast<std::size_t>(std::find_if(mailbox.begin(), end, needs_library) -
                                  mailbox.begin());
}

void note_landing(std::deque<Job>& mailbox, const Commit& commit) {
  const auto sent = std::min(mailbox.size(), limits::commands_per_append);
  for (std::size_t place = 0; place < sent; ++place) {
    if (carries_out(commit, mailbox[place])) mailbox[place].landed = {.result = commit.result};
  }
}

}  // namespace rk
