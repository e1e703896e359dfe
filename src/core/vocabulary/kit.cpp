#include "core/vocabulary/kit.hpp"

namespace rk {

Feature feature_for(const Weapon& weapon, const AttackFigures& attack) {
  const bool is_ranged = weapon.kind == WeaponKind::ranged;
  const auto kind = is_ranged           ? AttackKind::ranged
                    : weapon.range_feet ? AttackKind::melee_or_ranged
                                        : AttackKind::melee;
  Feature feature{
      .kind = FeatureKind::action,
      .name = attack.name,
      .attack = Attack{kind, attack.attack_bonus, {}, weapon.range_feet, weapon.long_range_feet}};
  if (weapon.damage) feature.damage = {{.dice = attack.damage, .type = attack.damage_type}};
  for (const auto& harm : attack.extra_damage.value_or(Few<Harm>()))
    feature.damage.push_back({.dice = harm.dice, .type = harm.type});
  return feature;
}

}  // namespace rk
