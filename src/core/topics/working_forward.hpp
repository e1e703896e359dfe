#pragma once

#include <span>

#include "core/topics/past.hpp"

namespace rk {

// One combatant's hit points, had the past gone as the amendments say.
struct Reworked {
  Vitals vitals;
  std::vector<Turning> course;
  // These are positions.
  std::vector<int> idle_death_saves;  // rolled by one who wasn't dying
  std::vector<int> healings_of_the_dead;
  std::vector<int> idle_rescues;  // it was kept at 1 HP, and needn't have been
  std::optional<int> set_by_hand;
};

// Puts a stand-in through each step again, by the ordinary rules. Dice that were rolled stand.
Result<Reworked> work_forward(const Draft& draft, const Combatant& combatant,
                              std::span<const PastStep> steps, const Roster<Amendment>& amendments);

}  // namespace rk
