#pragma once

#include "core/dice/dice.hpp"
#include "core/types/rejection.hpp"
#include "core/vocabulary/character.hpp"
#include "core/vocabulary/kit.hpp"

// What the rest of the program asks about a character, whichever rule set it follows.
namespace rk {

struct Rulebook;

// Checks the choices, and returns them with every name in its standard form ("half-elf"). A
// rejection names the field and the values allowed.
Result<Character> validate(const Rulebook& rules, Character character);

// The same, without Basic Fantasy's limits on who may take a race or class. A character from
// another game, with its own house rules, can still be read and levelled.
Result<Character> validate_as_played(const Rulebook& rules, Character character);

// For a builder, whose character may still lack some of its species' increases.
Result<Character> validate_draft(const Rulebook& rules, Character character);

// For a character that `validate` has passed. Basic Fantasy hit points that are not yet rolled show
// as the average.
Sheet sheet_of(const Rulebook& rules, const Character& character);

// The sheet, and all else that follows from the character.
Kit kit_of(const Rulebook& rules, const Character& character);

// The same, worked out once for as long as the character is unchanged.
const Kit& kept_kit_of(const Rulebook& rules, const Shared<Character>& character);

// Rolls the hit points of a Basic Fantasy character that has none yet, for all its levels.
Character with_starting_hp(const Rulebook& rules, Character character, Dice& dice);

// What the character gains of an award, with its species' bonus.
int xp_gained(const Rulebook& rules, const Character& character, int awarded);

}  // namespace rk
