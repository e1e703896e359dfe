#pragma once

#include "core/table/history.hpp"
#include "core/topics/topic.hpp"

namespace rk {

struct Undo {
  std::optional<StepId> step_id;
  RK_FIELDS(Undo, step_id)
};

struct Redo {
  std::optional<StepId> step_id;
  RK_FIELDS(Redo, step_id)
};

struct Undone {
  Shared<Step> step;
  RK_FIELDS(Undone, step)
};

struct Redone {
  Shared<Step> step;
  RK_FIELDS(Redone, step)
};

namespace seen {

struct Undone {
  RK_NO_FIELDS(Undone)
};

struct Redone {
  RK_NO_FIELDS(Redone)
};

}  // namespace seen

struct UndoTopic {
  using Commands = Types<Undo, Redo>;
  using Events = Types<Undone, Redone>;
  using Seen = Types<seen::Undone, seen::Redone>;
};

Decision decide(Draft& draft, const History& history, const Undo& command);
Decision decide(Draft& draft, const History& history, const Redo& command);

void evolve(Game& game, const Undone& event);
void evolve(Game& game, const Redone& event);

void report(Reporter& viewer, const Undone& event);
void report(Reporter& viewer, const Redone& event);

}  // namespace rk
