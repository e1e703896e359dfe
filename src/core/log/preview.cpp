#include "core/log/preview.hpp"

#include "core/table/turn_order.hpp"
#include "core/topics/report.hpp"

namespace rk {
namespace {

// What a DM wouldn't think of as part of a fight, and would be sorry to lose unawares.
void note_what_else_returns(std::vector<std::string>& notes, const Game& now, const Game& then) {
  const auto note_if = [&](bool differs, std::string_view what) {
    if (differs) notes.push_back(fmt::format("{} back as well", what));
  };
  const auto has_another_sheet = [&](const Shared<CharacterRecord>& record) {
    const auto* old = then.characters.find(record->id);
    return old && old->character != record->character;
  };
  note_if(std::ranges::any_of(now.characters, has_another_sheet), "Sheets, levels and XP go");
  note_if(now.encounters != then.encounters, "Prepared encounters go");
  note_if(now.spells != then.spells || now.saved_effects != then.saved_effects,
          "Your own spells and saved effects go");
  note_if(now.party_treasure != then.party_treasure, "The party's treasure goes");
  note_if(now.settings != then.settings, "The table's rules go");
}

}  // namespace

Result<Preview> preview(const State& state, const History& history, const Command& command,
                        const Surroundings& surroundings) {
  const auto outcome = decide(state, history, command, {Role::dm}, surroundings);
  if (!outcome) return outcome.error();
  const auto& was = state.game;
  const auto& next = outcome->state.game;
  Preview shown{.after_step_id = history.undo.empty() ? std::nullopt : history.undo.back()->id};
  for (const auto* each : turn_order(was)) {
    const auto* later = next.combatants.find(each->id);
    const auto after = later ? std::optional(later->vitals()) : std::nullopt;
    if (after != each->vitals())
      shown.combatants.push_back({each->id, each->name, each->vitals(), after});
  }
  for (const auto* each : turn_order(next)) {
    if (!was.combatants.find(each->id))
      shown.combatants.push_back({each->id, each->name, std::nullopt, each->vitals()});
  }
  if (std::holds_alternative<ReturnTo>(command)) {
    note_what_else_returns(shown.notes, was, next);
    return shown;
  }
  const auto told = tell(outcome->events, state, outcome->state, {Role::dm}, 0);
  for (std::size_t line = 0; line < told.log.size(); ++line) {
    if (!std::holds_alternative<seen::Amended>(told.events[line]))
      shown.notes.push_back(told.log[line].text);
  }
  return shown;
}

}  // namespace rk
