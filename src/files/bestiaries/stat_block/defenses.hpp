#pragma once

#include "files/bestiaries/stat_block/stat_block.hpp"

namespace rk::importers {

// For the lines of vulnerabilities, resistances, immunities and condition immunities.
void read_defenses(StatBlock& block, Stat stat, std::string_view line);

// For a format that says itself which types hold only sometimes.
void read_conditional_defense(StatBlock& block, Stat stat, std::string_view types,
                              std::string_view when);

}  // namespace rk::importers
