#pragma once

#include "core/vocabulary/character.hpp"
#include "files/characters/loose_fields.hpp"

namespace rk {
struct Rulebook;
}

namespace rk::characters {

// Takes `classes` and `build` where they are ours. Older files use those keys in their own way, so
// anything else stays unknown. Returns a warning for each that looks like ours and has a mistake.
std::vector<std::string> take_classes_and_build(LooseFields& fields, const Rulebook& rules,
                                                Character& character);

}  // namespace rk::characters
