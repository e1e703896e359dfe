#pragma once

#include "core/rulesets/rulebook.hpp"
#include "core/vocabulary/choice.hpp"

// What a 5e character may choose.
namespace rk {

// For a character that has been validated. Each has its `suggested`.
std::vector<Choice> choices_of(const Rulebook& rules, const Character& character);

}  // namespace rk
