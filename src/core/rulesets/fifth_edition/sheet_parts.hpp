#pragma once

#include "core/rulesets/fifth_edition/reckoner.hpp"

// The parts of a sheet, in the order in which they are worked out.
namespace rk::fifth_edition {

void add_scores_and_checks(Reckoner& reckoner);
void add_body(Reckoner& reckoner);  // AC, speed and hit points
void add_spellcasting(Reckoner& reckoner);
void add_powers(Reckoner& reckoner);  // with counters, modifiers and granted spells
void add_attacks(Reckoner& reckoner);

}  // namespace rk::fifth_edition
