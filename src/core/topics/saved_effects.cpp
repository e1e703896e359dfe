#include "core/topics/saved_effects.hpp"

#include "core/topics/draft.hpp"
#include "core/topics/report.hpp"

namespace rk {

Decision decide(Draft& draft, const SaveEffect& command) {
  if (command.name.size() > limits::id_chars)
    return invalid("name", "may take at most {} bytes", limits::id_chars);
  const SavedEffect effect{
      {command.name}, command.condition, command.rounds, command.save_to_end, command.rules};
  const auto& saved = draft.game().saved_effects;
  if (!saved.find(effect.id) && saved.size() >= limits::saved_effects)
    return reject(Code::limit_exceeded, "A table keeps at most {} effects", limits::saved_effects);
  return draft.emit(EffectSaved{effect});
}

Decision decide(Draft& draft, const DeleteSavedEffect& command) {
  if (draft.game().saved_effects.find({command.name}))
    return draft.emit(SavedEffectDeleted{{command.name}});
  return reject(Code::not_found, "No effect of yours is called {}", command.name.c_str())
      .about("name");
}

void evolve(Game& game, const EffectSaved& event) { game.saved_effects.put(event.effect); }

void evolve(Game& game, const SavedEffectDeleted& event) { game.saved_effects.drop(event.name); }

void report(Reporter& viewer, const EffectSaved& event) {
  if (viewer.is_dm())
    viewer.tell(seen::SavedEffectChanged{event.effect->id}, "{} is saved", event.effect->id.text);
}

void report(Reporter& viewer, const SavedEffectDeleted& event) {
  if (viewer.is_dm())
    viewer.tell(seen::SavedEffectChanged{event.name}, "{} is no longer saved", event.name.text);
}

}  // namespace rk
