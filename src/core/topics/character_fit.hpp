#pragma once

#include "core/topics/topic.hpp"
#include "core/vocabulary/character.hpp"

// From a character as it is sent to the one that a table keeps.
namespace rk {

// Where no XP is given, it has what it had, and at least what a new level takes.
Result<Character> fit_for_table(Draft& draft, const Character& given,
                                const Character* was = nullptr);

// A program that knows nothing of a field leaves it out, and mustn't lose it.
void keep_what_is_left_out(Character& edited, const Character& old);

// For a newer file of the same character.
Result<void> keep_what_was_added_by_hand(Character& imported, const Character& old);

}  // namespace rk
