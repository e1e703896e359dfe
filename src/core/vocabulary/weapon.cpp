#include "core/vocabulary/weapon.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace rk {

std::string Weapon::damage_with(int modifier) const {
  if (!damage) return "0";
  const bool is_flat = damage->find('d') == std::string::npos;
  if (is_flat) return std::to_string(std::max(0, std::stoi(*damage) + modifier));
  return modifier == 0 ? *damage : fmt::format("{}{:+}", *damage, modifier);
}

}  // namespace rk
