#pragma once

#include "files/characters/foreign/foreign_character.hpp"

// An Avrae character holds finished figures, and says little of where they come from.
namespace rk::foreign::avrae {

bool is_character(Node root);

// Throws codec::InputError.
ForeignCharacter read(const Rulebook& rules, Node root);

}  // namespace rk::foreign::avrae
