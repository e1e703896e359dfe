#pragma once

#include "files/bestiaries/stat_block/stat_block.hpp"

// The lines that list names with numbers.
namespace rk::importers {

void read_speeds(StatBlock& block, std::string_view line);
void read_senses(StatBlock& block, std::string_view line);
void read_saves(StatBlock& block, std::string_view line);
void read_skills(StatBlock& block, std::string_view line);

}  // namespace rk::importers
