#pragma once

#include "files/characters/foreign/foreign_character.hpp"

namespace rk::foreign::beyond {

// The character, bare or in one of the service's wrappers. Nothing if the file isn't one.
Node character_in(Node root);

// Throws codec::InputError.
ForeignCharacter read(const Rulebook& rules, Node data);

}  // namespace rk::foreign::beyond
