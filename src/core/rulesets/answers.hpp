#pragma once

#include "core/rulesets/choices.hpp"

// How the answer to a choice changes a 5e character.
namespace rk {

// Replaces what it had chosen. A rejection is about the field `chosen`.
Result<void> choose(Character& character, const Choice& choice,
                    const std::vector<std::string>& chosen);

// Where each answer replaces what was chosen.
Result<Character> with_answers(const Rulebook& rules, Character character, const Answers& answers);

// Drops what belongs to a species, class or background that it no longer has.
Character without_strays(const Rulebook& rules, Character character);

}  // namespace rk
