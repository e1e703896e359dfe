#pragma once

#include "core/vocabulary/character.hpp"
#include "files/characters/loose_fields.hpp"

namespace rk::characters {

// What a Basic Fantasy file copies from the class tables. Empty for 5e, whose files hold none.
Json table_figures(const Sheet& sheet);

// A new file in the shape of the character's rule set, followed by the `unknown` fields.
Json file_of(const Character& character, const Sheet& sheet, const Json& unknown);

// Sets the fields that depend on the level, under the spellings that the file has for them.
void set_level_fields(Json& file, const Character& character, const Sheet& sheet);

// Sets the 5e fields that a level's choices have changed.
void set_chosen_fields(Json& file, const Character& before, const Character& after,
                       const Json& unknown);

}  // namespace rk::characters
