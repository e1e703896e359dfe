#pragma once

#include <atomic>
#include <map>
#include <memory>

#include "core/rehearsal/rehearsal.hpp"
#include "server/loop/scheduler.hpp"

namespace rk {

// The rehearsals that one node is playing, or has yet to. They take turns on one worker thread.
class Rehearsals {
 public:
  Rehearsals(Scheduler& scheduler, const Rulebook& rules) : scheduler_(scheduler), rules_(rules) {}
  Rehearsals(const Rehearsals&) = delete;
  Rehearsals& operator=(const Rehearsals&) = delete;
  ~Rehearsals();  // cancels all, so that stopping waits for none

  void start(const TableId& table, Game game, Shared<Bestiary> library, RehearsalRequest request,
             std::function<void(Result<Rehearsal>)> done);

  void cancel(const TableId& table);

 private:
  Scheduler& scheduler_;
  const Rulebook& rules_;
  std::multimap<TableId, std::weak_ptr<std::atomic<bool>>> is_cancelled_;  // the work owns each
};

}  // namespace rk
