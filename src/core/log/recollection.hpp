#pragma once

#include "core/log/standing_steps.hpp"
#include "core/topics/past.hpp"

namespace rk {

// Gathers the `Past` of one command that `reads_past`, from a replay of part of the log.
class Recollection {
 public:
  Recollection(const Command& command, const Game& now, std::int64_t commits);

  // The commits to replay. There are none if the command's position is out of reach.
  std::int64_t first() const { return first_; }
  std::int64_t last() const { return last_; }

  void add(const Commit& commit, const State& before, const State& after);
  Past finish() &&;

 private:
  Roster<Combatant> subjects_in(const Game& game) const;
  std::optional<PastStep> step_of(const Commit& commit, const State& before,
                                  const State& after) const;

  Past past_;
  std::int64_t first_ = 1;
  std::int64_t last_ = 0;
  std::int64_t position_ = 0;
  std::vector<CombatantId> subjects_;  // none for a return
  StandingSteps<std::optional<PastStep>> steps_;
};

}  // namespace rk
