#pragma once

#include <deque>
#include <memory>

#include "server/audience/audience.hpp"
#include "server/library/library.hpp"
#include "server/live/batch.hpp"
#include "server/loop/scheduler.hpp"
#include "server/store/log_store.hpp"

namespace rk {

inline constexpr const char* latest_snapshot = "latest";

// What every live table of a node works with.
struct TableServices {
  Scheduler& scheduler;
  LogStore& log;
  Bus& bus;
  Dice& dice;
  IdSource& ids;
  const Rulebook& rules;
  // Answers with the same library if it is current.
  std::function<void(const TableId&, const Library&, std::function<void(Result<Library>)>)>
      refresh_library;
  std::function<void(const TableId&, const std::string& name)> on_named;
  std::string node = ids.next_id();
};

// A table in memory. It holds no truth of its own: it folds the log, decides on that, and appends
// by compare-and-set. Nobody is answered or told anything until the log has agreed.
class LiveTable : public std::enable_shared_from_this<LiveTable> {
 public:
  static constexpr std::chrono::seconds tick_interval{1};

  // It listens to the other nodes until `unload`.
  static std::shared_ptr<LiveTable> load(TableServices& services, TableId id);
  void unload();

  LiveTable(TableServices& services, TableId id)
      : services_(services),
        id_(std::move(id)),
        audience_(services.bus, services.node, id_, table_, services.rules) {}

  // A full mailbox or an unreadable log answers at once.
  void submit(Job job);

  // Call it from a job's answer, so that no commit falls between the welcome and the updates.
  Result<void> watch(Channel& channel, const Credential& credential);
  void unwatch(const Channel& channel);

  // Reads what the log has gained, or lost, behind this table's back.
  void refresh();
  void tick();

  // Its own creatures. They are current when a job that `reads_library` is answered.
  Library& library() { return library_; }

  void close_viewers(CloseCode code, std::string_view reason);

  bool is_idle() const { return !is_busy_ && mailbox_.empty(); }
  bool is_set_aside() const { return unreadable_.has_value(); }

 private:
  // `snapshot` is a head that the log has yet to confirm.
  enum class Knowledge : unsigned char { nothing, snapshot, behind, current };

  void wake();
  void work();
  void finish_step();

  void load_snapshot();
  void save_snapshot();
  void catch_up();
  void on_entries(Result<std::vector<LogEntry>> entries);
  void start_over();
  void on_caught_up();

  void prepare_batch();
  void refuse_for_library(const std::string& cause);
  void append_batch(std::size_t most_jobs);
  void on_appended(Appended appended);
  void advance(const Commit& commit, std::string entry_id, std::optional<State> next);
  void serve_crowd();

  void retry_later();
  void set_aside(const std::string& cause);
  void announce_presence();

  TableServices& services_;
  TableId id_;
  Table table_;
  Library library_;
  std::string head_;  // the id of the last entry folded into the table
  std::int64_t commits_in_snapshot_ = 0;
  Knowledge knowledge_ = Knowledge::nothing;
  std::optional<Rejection> unreadable_;

  std::deque<Job> mailbox_;  // a job leaves it only to be answered
  std::vector<Verdict> verdicts_;
  std::vector<LogEntry> appending_;
  Audience audience_;

  int stalled_ticks_ = 0;
  bool is_busy_ = false;  // a step is scheduled or waits for the log
  bool is_refresh_due_ = false;
  bool is_rebuilding_ = true;
  bool has_lost_commits_ = false;
  bool is_presence_due_ = false;
  bool is_slice_due_ = false;
};

}  // namespace rk
