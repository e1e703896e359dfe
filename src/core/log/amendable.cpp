#include "core/log/amendable.hpp"

#include "core/table/turn_order.hpp"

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

void mark_amendable(Report& dms, std::int64_t position) {
  for (std::size_t line = 0; line < dms.log.size(); ++line) {
    const auto mark = [&](const auto* change, HpChange kind) {
      if (change)
        dms.log[line].amendable = {static_cast<int>(position), change->combatant_id, kind};
    };
    mark(std::get_if<seen::DamageApplied>(&dms.events[line]), HpChange::damage);
    mark(std::get_if<seen::HealingApplied>(&dms.events[line]), HpChange::healing);
  }
}

std::vector<PastChange> changes_in(const Commit& commit, std::int64_t position, const Game& then,
                                   const Game& now) {
  std::map<std::pair<HpChange, CombatantId>, int> totals;
  for (const auto& event : commit.events) {
    if (const auto* hit = std::get_if<DamageApplied>(&event))
      totals[{HpChange::damage, hit->combatant_id}] += hit->amount;
    if (const auto* healing = std::get_if<HealingApplied>(&event))
      totals[{HpChange::healing, healing->combatant_id}] += healing->amount;
  }
  std::vector<PastChange> changes;
  for (const auto kind : {HpChange::damage, HpChange::healing}) {
    for (const auto* each : turn_order(then)) {
      const auto total = totals.find({kind, each->id});
      const auto* amended =
          contents_of(now.amendments).find(amendment_id(position, kind, each->id));
      if (total == totals.end() && !amended) continue;
      changes.push_back({each->id, each->name, kind, total == totals.end() ? 0 : total->second,
                         amended ? std::optional(amended->amount) : std::nullopt});
    }
  }
  return changes;
}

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
