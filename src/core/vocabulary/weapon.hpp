#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/vocabulary/terms.hpp"

namespace rk {

RK_ENUM(WeaponCategory, simple, martial)
RK_ENUM(WeaponKind, melee, ranged)
RK_ENUM(AttackAbility, STR, DEX, FINESSE)

struct Weapon {
  std::string id;
  std::string name;
  WeaponCategory category = WeaponCategory::simple;
  WeaponKind kind = WeaponKind::melee;
  AttackAbility attack_ability = AttackAbility::STR;
  std::optional<std::string> damage;  // a net deals none
  std::optional<DamageType> damage_type;
  std::optional<std::string> versatile_damage;
  std::optional<int> range_feet;
  std::optional<int> long_range_feet;
  std::vector<std::string> properties;
  std::optional<std::string> mastery;
  RK_FIELDS(Weapon, id, name, category, kind, attack_ability, damage, damage_type, versatile_damage,
            range_feet, long_range_feet, properties, mastery)

  // A dice expression: "1d8+3".
  std::string damage_with(int modifier) const;
};

}  // namespace rk
