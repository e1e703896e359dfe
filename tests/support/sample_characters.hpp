#pragma once

#include "core/rulesets/characters.hpp"
#include "core/rulesets/suggestions.hpp"
#include "protocol/stored/seed_data.hpp"

namespace rk::test {

// Every score is 10.
inline Character adventurer(Ruleset ruleset, Name species, Name calling, int level) {
  return {.ruleset = ruleset,
          .name = "Mira",
          .species = std::move(species),
          .class_ = std::move(calling),
          .level = level,
          .abilities = {10, 10, 10, 10, 10, 10}};
}

inline Character fifth(Name species, Name calling, int level = 1) {
  return adventurer(Ruleset::fifth_edition, std::move(species), std::move(calling), level);
}

inline Character basic(Name race, Name calling, int level = 1) {
  auto character = adventurer(Ruleset::basic_fantasy, std::move(race), std::move(calling), level);
  character.rolled_hp = 10;
  return character;
}

// With the choices that a new player would be offered.
inline Character ready_made(const Name& calling, int level, Edition edition = Edition::of_2024) {
  auto character = fifth("human", calling, level);
  character.name = calling;
  character.edition = edition;
  return with_suggestions(bundled_rules(), from_scratch(bundled_rules(), character));
}

inline Sheet figures_of(const Character& character) { return sheet_of(bundled_rules(), character); }

template <class T>
std::string problem_in(const Result<T>& result) {
  return result ? "none" : result.error().message;
}

}  // namespace rk::test
