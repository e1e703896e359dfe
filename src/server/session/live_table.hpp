#pragma once

#include <deque>
#include <memory>

#include "server/loop/scheduler.hpp"
#include "server/session/batch.hpp"
#include "server/session/viewers.hpp"
#include "server/store/log_store.hpp"

namespace rk {

// What every live table of a server works with.
struct TableServices {
  Scheduler& scheduler;
  LogStore& log;
  Dice& dice;
  IdSource& ids;
  const Rulebook& rules;
  std::function<void(const TableId&, std::function<void(Result<Bestiary>)>)> load_library;
  std::function<void(const TableId&, const std::string& name)> on_named;
};

// A table in memory. It holds no truth of its own: it folds the log, decides on that, and appends
// by compare-and-set. Nobody is answered or told anything until the log has agreed.
class LiveTable : public std::enable_shared_from_this<LiveTable> {
 public:
  LiveTable(TableServices& services, TableId id)
      : services_(services), id_(std::move(id)), viewers_(services.rules) {}

  // A full mailbox or an unreadable log answers at once.
  void submit(Job job);

  // Call it from a job's answer, so that no commit falls between the welcome and the updates.
  void watch(Channel& channel, const Credential& credential);
  void unwatch(const Channel& channel);

  // Reads what the log has gained, or lost, behind this table's back.
  void refresh();

  // Its own creatures. They are there by the time a job is answered.
  const Shared<Bestiary>& library() const { return library_; }
  Bestiary& edit_library() { return library_.edit(); }
  void reload_library() { has_library_ = false; }

  void save_snapshot();
  void close_viewers(CloseCode code, std::string_view reason) { viewers_.close_all(code, reason); }

  bool is_idle() const { return !is_busy_ && mailbox_.empty(); }
  bool is_set_aside() const { return unreadable_.has_value(); }

 private:
  enum class Knowledge : unsigned char { nothing, behind, current };

  void wake();
  void work();
  void finish_step();

  void load_library();
  void load_snapshot();
  void catch_up();
  void on_entries(Result<std::vector<LogEntry>> entries);
  void start_over();
  void on_caught_up();

  void append_batch();
  void on_appended(Appended appended);
  void advance(const Commit& commit, std::string entry_id);

  void retry_later();
  void set_aside(const std::string& cause);
  void set_saving(bool saving);
  void announce_presence();

  TableServices& services_;
  TableId id_;
  Table table_;
  Shared<Bestiary> library_;
  std::string head_;  // the id of the last entry folded into the table
  std::int64_t commits_in_snapshot_ = 0;
  Knowledge knowledge_ = Knowledge::nothing;
  std::optional<Rejection> unreadable_;

  std::deque<Job> mailbox_;  // a job leaves it only to be answered
  std::vector<Verdict> verdicts_;
  std::vector<LogEntry> appending_;
  Viewers viewers_;

  bool is_busy_ = false;  // a step is scheduled or waits for the log
  bool has_library_ = false;
  bool is_rebuilding_ = true;
  bool is_saving_ = true;
  bool is_presence_due_ = false;
};

}  // namespace rk
