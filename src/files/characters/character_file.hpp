#pragma once

#include <string>
#include <string_view>

#include "core/rulesets/levelling.hpp"

// Character files, in the 5e shape or in Basic Fantasy's snake_case one. Reading forgives what
// editors and people do to a file, and a rejection names the field and the values allowed.
namespace rk {

// Validated for a table, with the fields that we don't know in `other_fields`.
Result<Character> read_character_file(const Rulebook& rules, std::string_view bytes);

Result<std::string> write_character_file(const Rulebook& rules, const Character& character);

// The derived figures, as JSON for people to read.
Result<std::string> sheet_of_file(const Rulebook& rules, std::string_view bytes);

struct LevelledFile {
  std::string text;
  std::string character_name;
  LevelSummary summary;
};

// Changes the fields that depend on the level. The others keep their order, spelling and values.
Result<LevelledFile> level_up_file(const Rulebook& rules, std::string_view bytes,
                                   Advancement advancement, Dice& dice);

}  // namespace rk
