#include "server/live/live_table.hpp"

#include <spdlog/spdlog.h>

#include <span>

#include "server/history/replay.hpp"

namespace rk {
namespace {

constexpr std::chrono::milliseconds retry_delay{200};
constexpr int ticks_until_stalled = 2;

}  // namespace

std::shared_ptr<LiveTable> LiveTable::load(TableServices& services, TableId id) {
  auto table = std::make_shared<LiveTable>(services, std::move(id));
  const auto on_joined = [&self = *table] {
    self.others_.greet();
    if (!self.audience_.empty()) self.refresh();
  };
  services.bus.join(table->id_, on_joined, [&self = *table](std::string_view message) {
    if (self.others_.hear(message)) self.refresh();
  });
  return table;
}

void LiveTable::unload(Haste haste) {
  services_.bus.leave(id_);
  if (!why_set_aside_) log_.save_snapshot(haste);
}

void LiveTable::submit(Job job) {
  if (why_set_aside_) return job.answer(*why_set_aside_);
  // However much the players have waiting, the DM gets in.
  if (mailbox_.size() >= limits::mailbox_jobs * (job.credential.actor.is_dm() ? 2 : 1)) {
    return job.answer(reject(Code::unavailable, "This table has too much waiting. Try again"));
  }
  mailbox_.push_back(std::move(job));
  wake();
}

Result<void> LiveTable::watch(Channel& channel, const Credential& credential) {
  auto added = audience_.add(channel, credential, log_.table());
  if (added) others_.announce_presence();
  return added;
}

void LiveTable::unwatch(const Channel& channel) {
  audience_.remove(channel);
  others_.announce_presence();
}

Shelves LiveTable::shelves() const {
  return {library_.creatures, services_.shared ? services_.shared->creatures : Shelf()};
}

void LiveTable::close_viewers(CloseCode code, std::string_view reason) {
  audience_.close_all(code, reason);
  others_.announce_presence();
}

void LiveTable::refresh() {
  if (why_set_aside_) return;
  is_refresh_due_ = true;
  wake();
}

void LiveTable::tick() {
  stalled_ticks_ = is_busy_ ? stalled_ticks_ + 1 : 0;
  if (stalled_ticks_ >= ticks_until_stalled) audience_.set_saving(false);
  if (others_.tick()) refresh();
}

Defer LiveTable::deferrer() {
  return [this](Stage stage, Scheduler::Task task) {
    services_.scheduler.defer(stage,
                              [self = shared_from_this(), task = std::move(task)] { task(); });
  };
}

void LiveTable::wake() {
  if (std::exchange(is_busy_, true)) return;
  services_.scheduler.defer(Stage::decide, [self = shared_from_this()] { self->work(); });
}

// An append checks the head too, so with jobs waiting it stands in for a refresh.
void LiveTable::work() {
  is_refresh_due_ = false;
  if (!log_.is_current() || mailbox_.empty()) return catch_up();
  if (needs_past(mailbox_.front())) return prepare_with_past();
  prepare_batch();
}

void LiveTable::finish_step() {
  log_.save_snapshot_if_due();
  is_busy_ = false;
  stalled_ticks_ = 0;
  if (mailbox_.empty()) audience_.set_saving(true);
  if (!mailbox_.empty() || is_refresh_due_) wake();
}

void LiveTable::catch_up() {
  log_.catch_up(
      [self = shared_from_this()](FoldedLog::Standing standing, const std::string& cause) {
        self->on_read(standing, cause);
      });
}

void LiveTable::on_read(FoldedLog::Standing standing, const std::string& cause) {
  using enum FoldedLog::Standing;
  if (standing == storage_away) return retry_later();
  if (standing == newer_format || standing == damaged) return set_aside(standing, cause);
  const auto& table = log_.table();
  if (table.commits == 0) {
    audience_.close_all(CloseCode::bad_token, bad_token().message);
  } else if (standing == rolled_back) {
    spdlog::error("Table {}: Redis lost commits, so it is back at commit {}", id_.text,
                  table.commits);
    audience_.close_revoked(*table.state.lobby);
    audience_.welcome_again(table);
    others_.announce_rollback();
  }
  finish_step();
}

void LiveTable::on_found(const Commit& commit) { note_landing(mailbox_, commit); }

void LiveTable::on_start_over() {
  for (auto& job : mailbox_) job.landed.reset();
}

void LiveTable::on_folded(const std::vector<Update>& updates, const Shared<Lobby>& lobby_before) {
  if (const auto& lobby = log_.table().state.lobby; !lobby.is(lobby_before)) {
    audience_.close_revoked(*lobby);
    others_.announce_presence();
    if (lobby->name != lobby_before->name) services_.on_named(id_, lobby->name);
  }
  audience_.publish(updates);
}

// Another node may have changed the library. A job that comes during the check waits for the next.
void LiveTable::prepare_batch() {
  const auto jobs = std::min(mailbox_.size(), limits::commands_per_append);
  const auto plain_jobs =
      jobs_before_library(mailbox_, jobs, services_.rules, log_.table().state.game);
  if (plain_jobs == jobs) return append_batch(jobs);
  const auto on_library = [this, self = shared_from_this(), jobs, plain_jobs](Result<Library> now) {
    if (now) {
      library_.replace(services_.scheduler, std::move(now->creatures), std::move(now->version));
      return append_batch(jobs);
    }
    if (now.error().code == Code::unavailable) return retry_later();
    if (plain_jobs > 0) return append_batch(plain_jobs);
    refuse_for_library(now.error().message);
  };
  services_.refresh_library(id_, library_, on_library);
}

// A replay that fails may have met a log that has moved, which catching up finds out.
void LiveTable::prepare_with_past() {
  const auto on_past = [this, self = shared_from_this()](const Result<Past>& past) {
    if (past) return append_batch(1, &*past);
    log_.doubt();
    if (past.error() == storage_unavailable() || past.error() == log_changed())
      return retry_later();
    refuse_first(past.error());
  };
  recall(services_.scheduler, services_.log, id_, log_.table(), mailbox_.front().request->command,
         on_past);
}

// Only the job that needs it is refused, so the fight goes on.
void LiveTable::refuse_for_library(const std::string& cause) {
  spdlog::error("Table {}: its library can't be read: {}", id_.text, cause);
  refuse_first(reject(Code::unavailable,
                      "This table's library can't be read. The server's own log says why"));
}

void LiveTable::refuse_first(const Rejection& why) {
  const auto reply = std::move(mailbox_.front().answer);
  mailbox_.pop_front();
  reply(why);
  finish_step();
}

// A batch with no commits still makes the trip, as a check that its answers aren't stale.
void LiveTable::append_batch(std::size_t most_jobs, const Past* past) {
  const Surroundings outside{services_.dice, services_.ids, services_.rules,
                             library_.creatures.bestiary(), past};
  const auto now_ms = services_.scheduler.wall_time_ms();
  verdicts_ = decide_batch(log_.table(), mailbox_, most_jobs, outside, shelves(), now_ms,
                           [this, now_ms](const Actor& sender, std::size_t pending) {
                             return services_.allowances.check(id_, sender, pending, now_ms);
                           });
  appending_.clear();
  for (auto& verdict : verdicts_) {
    if (!verdict.commit) continue;
    const auto position = log_.table().commits + std::ssize(appending_) + 1;
    appending_.push_back({new_entry_id(position, outside.dice), std::move(verdict.stored)});
  }
  services_.log.append(id_, log_.head(), appending_,
                       [self = shared_from_this()](Appended appended) {
                         self->services_.scheduler.defer(
                             Stage::answer, [self, appended] { self->on_appended(appended); });
                       });
}

// Unless it committed, the jobs stay and are decided again after catching up. One that did reach
// the log then finds its receipt.
void LiveTable::on_appended(Appended appended) {
  auto verdicts = std::exchange(verdicts_, {});
  if (appended == Appended::refused) {
    refuse_the_impatient();
    return retry_later();
  }
  if (appended != Appended::committed) {
    log_.doubt();
    return appended == Appended::unknown ? retry_later() : catch_up();
  }
  audience_.set_saving(true);
  auto entry = appending_.begin();
  for (auto& [answer, commit, bytes, state] : verdicts) {
    // An answer may be the first to project the table, which can throw as folding can.
    try {
      if (commit) {
        services_.allowances.spend(id_, commit->actor, entry->commit.size(), commit->at);
        log_.advance(*commit, std::move(*entry++), std::move(state));
      }
      const auto& reply = mailbox_.front().answer;
      if (answer) {
        reply(Served{log_.table(), *answer});
      } else {
        reply(answer.error());
      }
    } catch (const std::exception& fault) {
      return set_aside(FoldedLog::Standing::damaged, fault.what());
    }
    mailbox_.pop_front();
  }
  if (!appending_.empty()) others_.wake();
  appending_.clear();
  finish_step();
}

// An HTTP request can't wait for long, and a plain refusal serves it better than a timeout.
void LiveTable::refuse_the_impatient() {
  const Rejection why{Code::unavailable, services_.log.why_refused().value_or("Storage is full")};
  for (auto& job : std::exchange(mailbox_, {})) {
    if (job.waits_for_room || job.landed) {
      mailbox_.push_back(std::move(job));
    } else {
      job.answer(why);
    }
  }
}

void LiveTable::retry_later() {
  audience_.set_saving(false, services_.log.why_refused());
  services_.scheduler.after(retry_delay, [self = shared_from_this()] { self->work(); });
}

// In a rolling upgrade another node can serve a newer format, so those viewers are told to retry.
void LiveTable::set_aside(FoldedLog::Standing standing, const std::string& cause) {
  spdlog::error("Table {} is set aside, with its log untouched: {:?}", id_.text, cause);
  is_damaged_ = standing == FoldedLog::Standing::damaged;
  why_set_aside_ = Rejection{
      Code::unavailable,
      is_damaged_
          ? "This table's log can't be read. The server's own log says why"
          : "A newer Roundkeeper has played at this table. Try again, or upgrade this server"};
  close_viewers(is_damaged_ ? CloseCode::unreadable_table : CloseCode::try_again,
                why_set_aside_->message);
  is_busy_ = false;
  for (const auto& job : std::exchange(mailbox_, {})) job.answer(*why_set_aside_);
}

}  // namespace rk
