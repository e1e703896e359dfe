#pragma once

#include "core/log/commit.hpp"
#include "core/topics/decide.hpp"
#include "core/topics/report.hpp"

// What a DM's screen needs to offer an amendment, and to show it before it is made.
namespace rk {

// Gives the DM's lines of damage and healing their command's position.
void mark_amendable(Report& dms, std::int64_t position);

// All the damage or healing that one command gave one combatant.
struct PastChange {
  CombatantId combatant_id;
  std::string name;
  HpChange kind = HpChange::damage;
  int amount = 0;
  std::optional<int> amended_to;
  RK_FIELDS(PastChange, combatant_id, name, kind, amount, amended_to)
};

// `then` is the game before the commit.
std::vector<PastChange> changes_in(const Commit& commit, std::int64_t position, const Game& then,
                                   const Game& now);

struct PreviewedCombatant {
  CombatantId combatant_id;
  std::string name;
  std::optional<Vitals> before;  // absent for one who comes back into the game
  std::optional<Vitals> after;   // absent for one who leaves it
  RK_FIELDS(PreviewedCombatant, combatant_id, name, before, after)
};

struct Preview {
  std::vector<PreviewedCombatant> combatants;
  std::vector<std::string> notes;       // what the DM may want to see to
  std::optional<StepId> after_step_id;  // for the command, so that it does what was shown
  RK_FIELDS(Preview, combatants, notes, after_step_id)
};

// What the DM's command would do. It changes nothing.
Result<Preview> preview(const State& state, const History& history, const Command& command,
                        const Surroundings& surroundings);

}  // namespace rk
