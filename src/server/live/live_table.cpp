#include "server/live/live_table.hpp"

#include <spdlog/spdlog.h>

#include <span>

#include "protocol/stored/stored.hpp"
#include "server/history/replay.hpp"

namespace rk {
namespace {

constexpr std::int64_t commits_per_snapshot = 500;
constexpr std::size_t entries_per_read = 512;
constexpr std::chrono::milliseconds retry_delay{200};
constexpr int ticks_until_stalled = 2;

}  // namespace

std::shared_ptr<LiveTable> LiveTable::load(TableServices& services, TableId id) {
  auto table = std::make_shared<LiveTable>(services, std::move(id));
  const auto on_joined = [&self = *table] {
    self.audience_.greet_peers();
    if (!self.audience_.viewers().empty()) self.refresh();
  };
  services.bus.join(table->id_, on_joined, [&self = *table](std::string_view message) {
    if (self.audience_.hear(message)) self.refresh();
  });
  return table;
}

void LiveTable::unload() {
  services_.bus.leave(id_);
  save_snapshot();
}

void LiveTable::submit(Job job) {
  if (unreadable_) return job.answer(*unreadable_);
  if (mailbox_.size() >= limits::mailbox_jobs) {
    return job.answer(reject(Code::unavailable, "This table has too much waiting. Try again"));
  }
  mailbox_.push_back(std::move(job));
  wake();
}

Result<void> LiveTable::watch(Channel& channel, const Credential& credential) {
  auto added = audience_.viewers().add(channel, credential, table_);
  if (added) announce_presence();
  return added;
}

void LiveTable::unwatch(const Channel& channel) {
  audience_.viewers().remove(channel);
  announce_presence();
}

void LiveTable::close_viewers(CloseCode code, std::string_view reason) {
  audience_.viewers().close_all(code, reason);
  announce_presence();
}

void LiveTable::refresh() {
  if (unreadable_) return;
  is_refresh_due_ = true;
  wake();
}

void LiveTable::tick() {
  stalled_ticks_ = is_busy_ ? stalled_ticks_ + 1 : 0;
  if (stalled_ticks_ >= ticks_until_stalled) audience_.set_saving(false);
  if (audience_.tick()) refresh();
}

void LiveTable::save_snapshot() {
  if (unreadable_ || table_.commits == commits_in_snapshot_) return;
  commits_in_snapshot_ = table_.commits;
  services_.log.save_snapshot(id_, latest_snapshot,
                              stored::encode(stored::Snapshot{head_, table_}));
}

void LiveTable::wake() {
  if (std::exchange(is_busy_, true)) return;
  services_.scheduler.defer(Stage::decide, [self = shared_from_this()] { self->work(); });
}

// An append checks the head too, so with jobs waiting it stands in for a refresh.
void LiveTable::work() {
  is_refresh_due_ = false;
  if (knowledge_ == Knowledge::nothing) return load_snapshot();
  knowledge_ == Knowledge::current && !mailbox_.empty() ? prepare_batch() : catch_up();
}

void LiveTable::finish_step() {
  if (table_.commits - commits_in_snapshot_ >= commits_per_snapshot) save_snapshot();
  is_busy_ = false;
  stalled_ticks_ = 0;
  if (mailbox_.empty()) audience_.set_saving(true);
  if (!mailbox_.empty() || is_refresh_due_) wake();
}

void LiveTable::load_snapshot() {
  services_.log.load_snapshot(
      id_, latest_snapshot,
      [this, self = shared_from_this()](const std::optional<std::string>& bytes) {
        if (auto snapshot = stored::decode_snapshot(bytes.value_or(""))) {
          head_ = std::move(snapshot->head);
          table_ = std::move(snapshot->table);
          commits_in_snapshot_ = table_.commits;
        } else if (bytes) {
          spdlog::warn("Table {}: ignoring its snapshot: {}", id_.text, snapshot.error().message);
        }
        knowledge_ = Knowledge::snapshot;
        catch_up();
      });
}

void LiveTable::catch_up() {
  services_.log.read(id_, head_, entries_per_read, [self = shared_from_this()](auto entries) {
    self->on_entries(std::move(entries));
  });
}

void LiveTable::on_entries(Result<std::vector<LogEntry>> entries) {
  if (!entries) {
    return entries.error().code == Code::unavailable ? retry_later()
                                                     : set_aside(entries.error().message);
  }
  std::span<LogEntry> fresh = *entries;
  if (!head_.empty()) {
    if (fresh.empty() || fresh.front().id != head_) return start_over();
    fresh = fresh.subspan(1);
  }
  knowledge_ = Knowledge::behind;
  for (auto& entry : fresh) {
    const auto commit = commit_at(table_.commits + 1, entry);
    if (!commit) return set_aside(commit.error().message);
    note_landing(mailbox_, *commit);
    advance(*commit, std::move(entry.id), std::nullopt);
  }
  entries->size() == entries_per_read ? catch_up() : on_caught_up();
}

// The log no longer holds our head: the table was deleted, or Redis lost its newest commits.
void LiveTable::start_over() {
  const bool is_snapshot_stale = knowledge_ == Knowledge::snapshot;
  has_lost_commits_ = has_lost_commits_ || !is_snapshot_stale;
  table_ = {};
  head_.clear();
  commits_in_snapshot_ = 0;
  is_rebuilding_ = true;
  for (auto& job : mailbox_) job.landed.reset();
  is_snapshot_stale ? catch_up() : load_snapshot();
}

void LiveTable::on_caught_up() {
  auto& viewers = audience_.viewers();
  knowledge_ = Knowledge::current;
  if (table_.commits == 0) {
    viewers.close_all(CloseCode::bad_token, bad_token().message);
  } else if (has_lost_commits_) {
    spdlog::error("Table {}: Redis lost commits, so it is back at commit {}", id_.text,
                  table_.commits);
    viewers.close_revoked(*table_.state.lobby);
    viewers.welcome_again(table_);
    audience_.announce_rollback();
  }
  is_rebuilding_ = false;
  has_lost_commits_ = false;
  finish_step();
}

// Another node may have changed the library. A job that comes during the check waits for the next.
void LiveTable::prepare_batch() {
  const auto jobs = std::min(mailbox_.size(), limits::commands_per_append);
  const auto plain_jobs = jobs_before_library(mailbox_, jobs, services_.rules);
  if (plain_jobs == jobs) return append_batch(jobs);
  const auto on_library = [this, self = shared_from_this(), jobs, plain_jobs](Result<Library> now) {
    if (now) {
      library_ = std::move(*now);
      return append_batch(jobs);
    }
    if (now.error().code == Code::unavailable) return retry_later();
    plain_jobs > 0 ? append_batch(plain_jobs) : refuse_for_library(now.error().message);
  };
  services_.refresh_library(id_, library_, on_library);
}

// Only the job that needs it is refused, so the fight goes on.
void LiveTable::refuse_for_library(const std::string& cause) {
  spdlog::error("Table {}: its library can't be read: {}", id_.text, cause);
  const auto reply = std::move(mailbox_.front().answer);
  mailbox_.pop_front();
  reply(reject(Code::unavailable,
               "This table's library can't be read. The server's own log says why"));
  finish_step();
}

// A batch with no commits still makes the trip, as a check that its answers aren't stale.
void LiveTable::append_batch(std::size_t most_jobs) {
  const Surroundings outside{services_.dice, services_.ids, services_.rules, library_.creatures};
  verdicts_ =
      decide_batch(table_, mailbox_, most_jobs, outside, services_.scheduler.wall_time_ms());
  appending_.clear();
  for (auto& verdict : verdicts_) {
    if (!verdict.commit) continue;
    const auto position = table_.commits + std::ssize(appending_) + 1;
    appending_.push_back({new_entry_id(position, outside.dice), std::move(verdict.stored)});
  }
  services_.log.append(id_, head_, appending_, [self = shared_from_this()](Appended appended) {
    self->services_.scheduler.defer(Stage::answer,
                                    [self, appended] { self->on_appended(appended); });
  });
}

// Unless it committed, the jobs stay and are decided again after catching up. One that did reach
// the log then finds its receipt.
void LiveTable::on_appended(Appended appended) {
  auto verdicts = std::exchange(verdicts_, {});
  if (appended != Appended::committed) {
    knowledge_ = Knowledge::behind;
    return appended == Appended::unknown ? retry_later() : catch_up();
  }
  audience_.set_saving(true);
  auto entry = appending_.begin();
  for (auto& [answer, commit, bytes, state] : verdicts) {
    if (commit) advance(*commit, std::move(entry++->id), std::move(state));
    const auto reply = std::move(mailbox_.front().answer);
    mailbox_.pop_front();
    answer ? reply(Served{table_, *answer}) : reply(answer.error());
  }
  if (!appending_.empty()) audience_.wake_peers();
  appending_.clear();
  finish_step();
}

void LiveTable::advance(const Commit& commit, std::string entry_id, std::optional<State> next) {
  const auto lobby_before = table_.state.lobby;
  const auto news = next ? fold(services_.rules, table_, commit, std::move(*next))
                         : fold(services_.rules, table_, commit);
  head_ = std::move(entry_id);
  save_keyframe(services_.log, id_, table_.commits, head_, table_.state);
  if (is_rebuilding_) return;

  const auto& lobby = table_.state.lobby;
  if (!lobby.is(lobby_before)) {
    audience_.viewers().close_revoked(*lobby);
    announce_presence();
    if (lobby->name != lobby_before->name) services_.on_named(id_, lobby->name);
  }
  audience_.viewers().publish(news);
  serve_crowd();
}

void LiveTable::serve_crowd() {
  if (!audience_.viewers().crowd().is_behind() || std::exchange(is_slice_due_, true)) return;
  services_.scheduler.defer(Stage::answer, [self = shared_from_this()] {
    self->is_slice_due_ = false;
    self->audience_.viewers().crowd().serve_slice();
    self->serve_crowd();
  });
}

void LiveTable::retry_later() {
  audience_.set_saving(false);
  services_.scheduler.after(retry_delay, [self = shared_from_this()] { self->work(); });
}

void LiveTable::set_aside(const std::string& cause) {
  spdlog::error("Table {} is set aside, with its log untouched: {:?}", id_.text, cause);
  unreadable_ =
      Rejection{Code::unavailable, "This table's log can't be read. The server's own log says why"};
  close_viewers(CloseCode::unreadable_table, unreadable_->message);
  is_busy_ = false;
  for (const auto& job : std::exchange(mailbox_, {})) job.answer(*unreadable_);
}

void LiveTable::announce_presence() {
  if (std::exchange(is_presence_due_, true)) return;
  services_.scheduler.defer(Stage::store, [self = shared_from_this()] {
    self->is_presence_due_ = false;
    self->audience_.announce_presence();
  });
}

}  // namespace rk
