#include "server/history/replay.hpp"

#include <memory>
#include <span>

#include "core/log/recollection.hpp"
#include "core/topics/evolve.hpp"
#include "protocol/stored/stored.hpp"

namespace rk {
namespace {

class Replay : public std::enable_shared_from_this<Replay> {
 public:
  Replay(Scheduler& scheduler, LogStore& log, ReplayRequest request)
      : log_(log), keyframes_(scheduler, log), request_(std::move(request)) {}

  // From the last keyframe before that position.
  void start_before(std::int64_t position) {
    const auto nearest = (position - 1) / commits_per_keyframe * commits_per_keyframe;
    if (nearest == 0) return read_on();
    log_.load_snapshot(request_.table, std::to_string(nearest),
                       [this, self = shared_from_this(), nearest](const auto& bytes) {
                         auto keyframe = stored::decode_keyframe(bytes.value_or(""));
                         if (!keyframe) return start_before(nearest);
                         keyframes_.count_cache(bytes->size());
                         position_ = nearest;
                         head_ = std::move(keyframe->head);
                         state_ = std::move(keyframe->state);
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
        play(*commit, entry);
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

  void play(const Commit& commit, const LogEntry& entry) {
    const auto before = ++position_ >= request_.first ? std::optional(state_) : std::nullopt;
    for (const auto& event : commit.events) evolve(state_, event);
    if (before) {
      request_.visit(commit, *before, state_);
    } else {
      keep_keyframes(keyframes_, request_.table, position_, entry, state_);  // any were missing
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
  CacheWriter keyframes_;
  ReplayRequest request_;
  std::int64_t position_ = 0;
  std::string head_;
  State state_;
};

}  // namespace

void keep_keyframes(CacheWriter& keyframes, const TableId& table, std::int64_t position,
                    const LogEntry& entry, const State& state) {
  keyframes.count_commit(entry.commit.size());
  if (position % commits_per_keyframe != 0 || !keyframes.is_earned()) return;
  keyframes.save(table, std::to_string(position), [keyframe = stored::Keyframe{entry.id, state}] {
    return stored::encode(keyframe);
  });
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

void replay(Scheduler& scheduler, LogStore& log, ReplayRequest request) {
  const auto first = request.first;
  std::make_shared<Replay>(scheduler, log, std::move(request))->start_before(first);
}

void recall(Scheduler& scheduler, LogStore& log, const TableId& id, const Table& table,
            const Command& command, std::function<void(const Result<Past>&)> done) {
  const auto memory = std::make_shared<Recollection>(command, table.state.game, table.commits);
  const auto finish = [memory, done = std::move(done)](const Result<void>& played) {
    if (!played) return done(played.error());
    done(std::move(*memory).finish());
  };
  if (memory->first() > memory->last()) return finish({});
  replay(
      scheduler, log,
      {id, memory->first(), memory->last(), std::bind_front(&Recollection::add, memory), finish});
}

}  // namespace rk
