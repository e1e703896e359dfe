#include "server/history/replay.hpp"

#include <memory>
#include <span>

#include "core/topics/evolve.hpp"
#include "protocol/stored/stored.hpp"

namespace rk {
namespace {

class Replay : public std::enable_shared_from_this<Replay> {
 public:
  Replay(LogStore& log, ReplayRequest request) : log_(log), request_(std::move(request)) {}

  void start() {
    const auto nearest = (request_.first - 1) / commits_per_keyframe * commits_per_keyframe;
    log_.load_snapshot(request_.table, std::to_string(nearest),
                       [this, self = shared_from_this(), nearest](const auto& bytes) {
                         if (auto keyframe = stored::decode_keyframe(bytes.value_or(""))) {
                           position_ = nearest;
                           head_ = std::move(keyframe->head);
                           state_ = std::move(keyframe->state);
                         }
                         read_on();
                       });
  }

 private:
  void read_on() {
    constexpr std::int64_t entries_per_page = 256;
    const auto wanted =
        std::min(entries_per_page, request_.last - position_) + (head_.empty() ? 0 : 1);
    log_.read(request_.table, head_, static_cast<std::size_t>(wanted),
              [self = shared_from_this()](const auto& page) {
                if (page) return self->on_page(*page);
                self->request_.done(page.error());
              });
  }

  void on_page(std::span<const LogEntry> entries) {
    if (!head_.empty()) {
      if (entries.empty() || entries.front().id != head_) return distrust_keyframe();
      entries = entries.subspan(1);
    }
    if (entries.empty()) return request_.done(log_changed());
    for (const auto& entry : entries) {
      const auto commit = commit_at(position_ + 1, entry);
      if (!commit) return request_.done(Rejection{Code::unavailable, commit.error().message});
      try {
        play(*commit, entry.id);
      } catch (const std::exception& fault) {
        return request_.done(unfoldable(position_, fault));
      }
    }
    head_ = entries.back().id;
    if (position_ < request_.last) {
      read_on();
    } else {
      request_.done({});
    }
  }

  void play(const Commit& commit, const std::string& entry_id) {
    const auto before = ++position_ >= request_.first ? std::optional(state_) : std::nullopt;
    for (const auto& event : commit.events) evolve(state_, event);
    if (before) {
      request_.visit(commit, *before, state_);
    } else {
      save_keyframe(log_, request_.table, position_, entry_id,
                    state_);  // it must have been missing
    }
  }

  // It is from a history that the log has lost, so the walk starts again from the first commit.
  void distrust_keyframe() {
    if (position_ >= request_.first) return request_.done(log_changed());
    position_ = 0;
    head_.clear();
    state_ = {};
    read_on();
  }

  LogStore& log_;
  ReplayRequest request_;
  std::int64_t position_ = 0;
  std::string head_;
  State state_;
};

}  // namespace

void save_keyframe(LogStore& log, const TableId& table, std::int64_t position,
                   const std::string& entry_id, const State& state) {
  if (position % commits_per_keyframe != 0) return;
  log.save_snapshot(table, std::to_string(position),
                    stored::encode(stored::Keyframe{entry_id, state}));
}

Result<Commit> commit_at(std::int64_t position, const LogEntry& entry) {
  if (!entry.id.starts_with(fmt::format("{}-", position)))
    return reject(Code::conflict, "commit {} is missing", position);
  auto commit = stored::decode_commit(entry.commit);
  if (!commit) return reject(Code::conflict, "commit {}: {}", position, commit.error().message);
  return commit;
}

Rejection unfoldable(std::int64_t position, const std::exception& fault) {
  return reject(Code::conflict, "commit {} doesn't follow from those before it ({})", position,
                fault.what());
}

void replay(LogStore& log, ReplayRequest request) {
  std::make_shared<Replay>(log, std::move(request))->start();
}

}  // namespace rk
