#pragma once

#include "files/characters/foreign/adopt.hpp"

namespace rk::characters {

// Far above any real file, and low enough that no reader takes long.
inline constexpr std::size_t foreign_list_items = 5'000;
inline constexpr std::size_t foreign_object_keys = 500;

// Absent unless the file has the signs of D&D Beyond, Foundry or Avrae. Throws codec::InputError.
std::optional<foreign::Adopted> read_foreign(const Rulebook& rules, const Json& file);

}  // namespace rk::characters
