#pragma once

#include "core/rulesets/rulebook.hpp"
#include "files/characters/loose_fields.hpp"
#include "protocol/wire/character_bodies.hpp"

namespace rk::characters {

struct ReadFile {
  Json whole;           // in our own shape
  Character character;  // validated as played
  Json unknown;         // what the character doesn't hold and the rules can't derive
  std::optional<body::ImportNotes> notes;

  std::vector<std::string> not_understood() const {
    return notes ? notes->not_understood : std::vector<std::string>();
  }
};

Result<ReadFile> read_file(const Rulebook& rules, std::string_view bytes);

}  // namespace rk::characters
