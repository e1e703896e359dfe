#include "server/session/live_table.hpp"

#include <spdlog/spdlog.h>

#include <limits>
#include <span>

#include "protocol/stored.hpp"
#include "server/session/replay.hpp"

namespace rk {
namespace {

constexpr std::int64_t commits_per_snapshot = 500;
constexpr const char* latest_snapshot = "latest";
constexpr std::size_t entries_per_read = 512;
constexpr std::chrono::milliseconds retry_delay{200};

}  // namespace

std::string new_entry_id(std::int64_t position, Dice& dice) {
  return fmt::format("{}-{}", position, dice.roll(std::numeric_limits<int>::max()));
}

void LiveTable::submit(Job job) {
  if (unreadable_) return job.answer(*unreadable_);
  if (mailbox_.size() >= limits::mailbox_jobs) {
    return job.answer(reject(Code::unavailable, "This table has too much waiting. Try again"));
  }
  mailbox_.push_back(std::move(job));
  wake();
}

void LiveTable::watch(Channel& channel, const Credential& credential) {
  viewers_.add(channel, credential, table_);
  announce_presence();
}

void LiveTable::unwatch(const Channel& channel) {
  viewers_.remove(channel);
  announce_presence();
}

void LiveTable::refresh() {
  submit({.credential = Credential::of_host(), .answer = [](const Result<Served>& /*unused*/) {}});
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

void LiveTable::work() {
  switch (knowledge_) {
    case Knowledge::nothing:
      return load_snapshot();
    case Knowledge::behind:
      return catch_up();
    case Knowledge::current:
      return append_batch();
  }
}

void LiveTable::finish_step() {
  if (table_.commits - commits_in_snapshot_ >= commits_per_snapshot) save_snapshot();
  is_busy_ = false;
  if (!mailbox_.empty()) wake();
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
        knowledge_ = Knowledge::behind;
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
  for (auto& entry : fresh) {
    const auto commit = commit_at(table_.commits + 1, entry);
    if (!commit) return set_aside(commit.error().message);
    advance(*commit, std::move(entry.id));
  }
  entries->size() == entries_per_read ? catch_up() : on_caught_up();
}

// The log no longer holds our head: the table was deleted, or Redis lost its newest commits.
void LiveTable::start_over() {
  table_ = {};
  head_.clear();
  commits_in_snapshot_ = 0;
  is_rebuilding_ = true;
  catch_up();
}

void LiveTable::on_caught_up() {
  knowledge_ = Knowledge::current;
  if (table_.commits == 0) {
    viewers_.close_all(CloseCode::bad_token, bad_token().message);
  } else if (is_rebuilding_ && !viewers_.empty()) {
    spdlog::error("Table {}: Redis lost commits, so it is back at commit {}", id_.text,
                  table_.commits);
    viewers_.close_revoked(*table_.state.lobby);
    viewers_.welcome_again(table_);
  }
  is_rebuilding_ = false;
  finish_step();
}

// A batch with no commits still makes the trip, as a check that its answers aren't stale.
void LiveTable::append_batch() {
  auto& outside = services_.surroundings;
  verdicts_ = decide_batch(table_, mailbox_, outside, services_.scheduler.wall_time_ms());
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
  const auto verdicts = std::exchange(verdicts_, {});
  if (appended != Appended::committed) {
    knowledge_ = Knowledge::behind;
    return appended == Appended::unknown ? retry_later() : catch_up();
  }
  set_saving(true);
  auto entry = appending_.begin();
  for (const auto& [answer, commit, bytes] : verdicts) {
    if (commit) advance(*commit, std::move(entry++->id));
    const auto reply = std::move(mailbox_.front().answer);
    mailbox_.pop_front();
    answer ? reply(Served{table_, *answer}) : reply(answer.error());
  }
  appending_.clear();
  finish_step();
}

void LiveTable::advance(const Commit& commit, std::string entry_id) {
  const auto lobby_before = table_.state.lobby;
  const auto news = fold(services_.surroundings.rules, table_, commit);
  head_ = std::move(entry_id);
  save_keyframe(services_.log, id_, table_.commits, head_, table_.state);
  if (is_rebuilding_) return;

  const auto& lobby = table_.state.lobby;
  if (!lobby.is(lobby_before)) {
    viewers_.close_revoked(*lobby);
    announce_presence();
    if (lobby->name != lobby_before->name) services_.on_named(id_, lobby->name);
  }
  viewers_.publish(news);
}

void LiveTable::retry_later() {
  set_saving(false);
  services_.scheduler.after(retry_delay, [self = shared_from_this()] { self->work(); });
}

void LiveTable::set_aside(const std::string& cause) {
  spdlog::error("Table {} is set aside, with its log untouched: {:?}", id_.text, cause);
  unreadable_ =
      Rejection{Code::unavailable, "This table's log can't be read. The server's own log says why"};
  viewers_.close_all(CloseCode::unreadable_table, unreadable_->message);
  is_busy_ = false;
  for (const auto& job : std::exchange(mailbox_, {})) job.answer(*unreadable_);
}

void LiveTable::set_saving(bool saving) {
  if (std::exchange(is_saving_, saving) != saving) viewers_.tell_dms(message::Storage{saving});
}

void LiveTable::announce_presence() {
  if (std::exchange(is_presence_due_, true)) return;
  services_.scheduler.defer(Stage::store, [self = shared_from_this()] {
    self->is_presence_due_ = false;
    self->viewers_.tell_dms(self->viewers_.presence());
  });
}

}  // namespace rk
