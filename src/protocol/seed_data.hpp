#pragma once

#include "core/rules/rulebook.hpp"

namespace rk {

struct BestiaryFile {
  std::string credit;
  std::vector<Creature> creatures;
  RK_FIELDS(BestiaryFile, credit, creatures)
};

// Read from seed-data/ on first use.
const Rulebook& bundled_rules();

}  // namespace rk
