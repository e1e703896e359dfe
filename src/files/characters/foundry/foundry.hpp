#pragma once

#include "files/characters/foreign/foreign_character.hpp"

namespace rk::foreign::foundry {

// An actor of any type, and of any game.
bool is_actor(Node root);

// Throws codec::InputError, also for an actor that is no 5e character.
ForeignCharacter read(const Rulebook& rules, Node root);

}  // namespace rk::foreign::foundry
