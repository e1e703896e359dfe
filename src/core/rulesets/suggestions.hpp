#pragma once

#include "core/rulesets/choices.hpp"

// Sensible choices for a player who would rather not make them all.
namespace rk {

// Up to `wanted` more, beyond what the choice has.
std::vector<std::string> suggestions_for(const Rulebook& rules, const Character& character,
                                         const Choice& choice, int wanted);

// Fills every choice that is open.
Character with_suggestions(const Rulebook& rules, Character character);

// Sets its scores and gear by its class, and undoes its choices. What it made by hand stays.
Character from_scratch(const Rulebook& rules, Character character);

}  // namespace rk
