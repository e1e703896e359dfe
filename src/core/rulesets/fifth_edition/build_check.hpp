#pragma once

#include "core/rulesets/fifth_edition/tables.hpp"
#include "core/types/rejection.hpp"

namespace rk::fifth_edition {

// Checks a 5e character's choices, and gives each name its standard form. A draft may still lack
// some of its species' increases.
Result<void> standardise_choices(const FifthEditionTables& tables, Character& character,
                                 bool is_draft);

}  // namespace rk::fifth_edition
