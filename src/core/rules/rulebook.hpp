#pragma once

#include "core/rules/bestiary.hpp"
#include "core/rules/difficulty.hpp"

namespace rk {

// The facts of seed-data/.
struct Rulebook {
  Bestiary bestiary;
  DifficultyTables difficulty;
};

}  // namespace rk
