#pragma once

#include "files/characters/foreign/foreign_character.hpp"
#include "protocol/wire/character_bodies.hpp"

namespace rk::foreign {

// As JSON. A character travels twice in one command.
inline constexpr std::size_t character_bytes = 24'000;

inline constexpr std::size_t features_and_spells = 3'000;

struct Adopted {
  Character character;
  body::ImportNotes notes;
};

// Throws codec::InputError.
Adopted adopt(const Rulebook& rules, const ForeignCharacter& theirs);

}  // namespace rk::foreign
