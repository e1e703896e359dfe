#pragma once

#include <algorithm>

#include "core/log/commit.hpp"
#include "core/topics/evolve.hpp"

namespace rk {

// The state that a commit's events go on from. An overruled hit first takes back the step before.
inline State start_of(const Commit& commit, State before) {
  if (commit.opens_with<Rewound>()) evolve(before, commit.events.front());
  return before;
}

// Follows a stretch of a log through its undos, redos, overrulings and returns, and keeps a T for
// each step that still stands.
template <class T>
class StandingSteps {
 public:
  // For each commit in turn. `describe(is_first)` makes the T of a new step. One that leads out of
  // the stretch counts as a first step.
  void add(std::int64_t position, const Commit& commit, const auto& describe) {
    if (newest_after_.empty()) first_ = position;
    const auto after = [&](Place earlier) -> Place {
      nodes_.push_back({describe(!earlier), earlier});
      return nodes_.size() - 1;
    };
    if (std::ranges::any_of(commit.events, is_undoable)) take(commit.events.front(), after);
    newest_after_.push_back(newest_);
  }

  // Oldest first.
  std::vector<T> finish() && {
    std::vector<T> steps;
    for (auto place = newest_; place; place = nodes_[*place].earlier)
      steps.push_back(std::move(nodes_[*place].step));
    std::ranges::reverse(steps);
    return steps;
  }

 private:
  using Place = std::optional<std::size_t>;

  struct Node {
    T step;
    Place earlier;
  };

  static Place pop(std::vector<Place>& places) {
    const auto last = places.back();
    places.pop_back();
    return last;
  }

  void take(const Event& opening, const auto& after) {
    if (std::holds_alternative<Undone>(opening)) {
      redo_.push_back(std::exchange(newest_, undo_.empty() ? after({}) : pop(undo_)));
      return;
    }
    Place next;
    if (std::holds_alternative<Redone>(opening)) {
      next = redo_.empty() ? after(newest_) : pop(redo_);
    } else {
      redo_.clear();
      if (const auto* back = std::get_if<GameReturned>(&opening)) {
        const auto index = static_cast<std::size_t>(back->position - first_);
        next = index < newest_after_.size() ? newest_after_[index] : after({});
      } else if (std::holds_alternative<Rewound>(opening)) {
        next = after(undo_.empty() ? Place() : undo_.back());
      } else {
        next = after(newest_);
      }
    }
    undo_.push_back(std::exchange(newest_, next));
  }

  std::vector<Node> nodes_;
  Place newest_;
  std::vector<Place> undo_;
  std::vector<Place> redo_;
  std::int64_t first_ = 0;
  std::vector<Place> newest_after_;  // each commit, from `first_`
};

}  // namespace rk
