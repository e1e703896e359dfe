#pragma once

#include <deque>
#include <memory>

#include "server/access/log_allowances.hpp"
#include "server/audience/other_nodes.hpp"
#include "server/library/library.hpp"
#include "server/live/batch.hpp"
#include "server/live/folded_log.hpp"
#include "server/loop/scheduler.hpp"
#include "server/store/log_store.hpp"

namespace rk {

// What every live table of a node works with.
struct TableServices {
  Scheduler& scheduler;
  LogStore& log;
  Bus& bus;
  Dice& dice;
  IdSource& ids;
  const Rulebook& rules;
  // Answers with the same library if it is current, once the shared one is too.
  std::function<void(const TableId&, const Library&, std::function<void(Result<Library>)>)>
      refresh_library;
  std::function<void(const TableId&, const std::string& name)> on_named;
  const Library* shared = nullptr;  // the host's, if the tables may see it
  std::string node = ids.next_id();
  LogAllowances allowances;
};

// A table's queue of jobs. It holds no truth of its own: it decides on the folded log, and appends
// by compare-and-set. Nobody is answered or told anything until the log has agreed.
class LiveTable final : public std::enable_shared_from_this<LiveTable>,
                        private FoldedLog::Listener {
 public:
  static constexpr std::chrono::seconds tick_interval{1};

  // It listens to the other nodes until `unload`.
  static std::shared_ptr<LiveTable> load(TableServices& services, TableId id);
  void unload(Haste haste = Haste::at_once);

  LiveTable(TableServices& services, TableId id) : services_(services), id_(std::move(id)) {}

  // A full mailbox or a table that is set aside answers at once.
  void submit(Job job);

  // Call it from a job's answer, so that no commit falls between the welcome and the updates.
  Result<void> watch(Channel& channel, const Credential& credential);
  void unwatch(const Channel& channel);

  // Reads what the log has gained, or lost, behind this table's back.
  void refresh();
  void tick();

  // Its own creatures. They are current when a job that `reads_library` is answered.
  Library& library() { return library_; }
  Shelves shelves() const;

  void close_viewers(CloseCode code, std::string_view reason);
  bool is_idle() const { return !is_busy_ && mailbox_.empty(); }
  bool is_damaged() const { return is_damaged_; }

 private:
  void on_found(const Commit& commit) override;
  void on_folded(const std::vector<Update>& updates, const Shared<Lobby>& lobby_before) override;
  void on_start_over() override;
  bool is_watching(const Actor& viewer) const override { return audience_.is_watching(viewer); }

  Defer deferrer();
  void wake();
  void work();
  void finish_step();

  void catch_up();
  void on_read(FoldedLog::Standing standing, const std::string& cause);

  void prepare_batch();
  void prepare_with_past();
  void refuse_for_library(const std::string& cause);
  void refuse_first(const Rejection& why);
  void append_batch(std::size_t most_jobs, const Past* past = nullptr);
  void on_appended(Appended appended);

  void refuse_the_impatient();
  void retry_later();
  void set_aside(FoldedLog::Standing standing, const std::string& cause);

  TableServices& services_;
  TableId id_;
  FoldedLog log_{services_.scheduler, services_.log, services_.rules, id_, *this};
  Library library_;
  Audience audience_{services_.rules, services_.scheduler, deferrer()};
  OtherNodes others_{services_.bus, services_.node, id_, log_.table(), audience_, deferrer()};

  std::deque<Job> mailbox_;  // a job leaves it only to be answered
  std::vector<Verdict> verdicts_;
  std::vector<LogEntry> appending_;

  std::optional<Rejection> why_set_aside_;
  int stalled_ticks_ = 0;
  bool is_busy_ = false;  // a step is scheduled or waits for the log
  bool is_refresh_due_ = false;
  bool is_damaged_ = false;
};

}  // namespace rk
