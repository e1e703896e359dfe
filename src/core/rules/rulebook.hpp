#pragma once

#include "core/rules/bestiary.hpp"

namespace rk {

// The facts of seed-data/.
struct Rulebook {
  Bestiary bestiary;
};

}  // namespace rk
