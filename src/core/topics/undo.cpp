#include "core/topics/undo.hpp"

#include "core/topics/draft.hpp"
#include "core/topics/report.hpp"

namespace rk {
namespace {

void tell_of_step(Reporter& viewer, SeenEvent told, std::string_view verb, const Step& step) {
  const auto label = viewer.is_dm() ? step.label : step.public_label;
  if (label) viewer.tell(std::move(told), "{}: {}", verb, *label);
}

}  // namespace

Decision decide(Draft& draft, const History& history, const Undo& command) {
  if (history.undo.empty()) return reject(Code::conflict, "There is nothing to undo");
  if (command.step_id && command.step_id != history.undo.back()->id) {
    return reject(Code::conflict, "The next step to undo is now another: {}",
                  history.undo.back()->label);
  }
  return draft.emit(Undone{history.undo.back()});
}

Decision decide(Draft& draft, const History& history, const Redo& command) {
  if (history.redo.empty()) return reject(Code::conflict, "There is nothing to redo");
  if (command.step_id && command.step_id != history.redo.back()->id) {
    return reject(Code::conflict, "The next step to redo is now another: {}",
                  history.redo.back()->label);
  }
  return draft.emit(Redone{history.redo.back()});
}

void evolve(Game& game, const Undone& event) { apply(game, event.step->restores); }

void evolve(Game& game, const Redone& event) { apply(game, event.step->restores); }

void report(Reporter& viewer, const Undone& event) {
  tell_of_step(viewer, seen::Undone{}, "Undone", *event.step);
}

void report(Reporter& viewer, const Redone& event) {
  tell_of_step(viewer, seen::Redone{}, "Redone", *event.step);
}

}  // namespace rk
