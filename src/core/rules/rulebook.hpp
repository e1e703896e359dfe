#pragma once

#include "core/rules/basic_fantasy_tables.hpp"
#include "core/rules/bestiary.hpp"
#include "core/rules/difficulty.hpp"
#include "core/rules/fifth_edition_tables.hpp"

namespace rk {

// The facts of seed-data/.
struct Rulebook {
  Bestiary bestiary;
  DifficultyTables difficulty;
  FifthEditionTables fifth_edition;  // its weapons serve both rule sets
  BasicFantasyTables basic_fantasy;
};

}  // namespace rk
