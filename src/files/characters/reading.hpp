#pragma once

#include "core/rulesets/rulebook.hpp"
#include "files/characters/loose_fields.hpp"

namespace rk::characters {

struct ReadFile {
  Json whole;
  Character character;  // validated as played
  Json unknown;         // what the character doesn't hold and the rules can't derive
};

Result<ReadFile> read_file(const Rulebook& rules, std::string_view bytes);

}  // namespace rk::characters
