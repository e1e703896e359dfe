#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/table/game.hpp"

namespace rk {

// One whole command to take back, or to do again.
struct Step {
  GameEdit restores;
  std::string label;
  std::optional<std::string> public_label;  // absent when players were told nothing
  std::optional<StepId> id;
  std::vector<CombatantId> public_subjects;  // whom the public label names
  RK_FIELDS(Step, restores, label, public_label, id, public_subjects)
};

// The newest step of each list is its last.
struct History {
  std::vector<Shared<Step>> undo;
  std::vector<Shared<Step>> redo;
  RK_FIELDS(History, undo, redo)
};

}  // namespace rk
