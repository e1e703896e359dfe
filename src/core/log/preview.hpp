#pragma once

#include "core/topics/decide.hpp"

// An amendment or a return, shown before it is made.
namespace rk {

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
