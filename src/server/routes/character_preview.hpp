#pragma once

#include "core/rulesets/rulebook.hpp"
#include "protocol/wire/character_bodies.hpp"

namespace rk {

// For a character that has been validated.
body::CharacterPreview preview_of(const Rulebook& rules, const Character& character);

}  // namespace rk
