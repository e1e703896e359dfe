#pragma once

#include <optional>
#include <vector>

#include "core/types/bounded.hpp"
#include "core/vocabulary/creature.hpp"

// The 5e rules for damage, saves and rests.
namespace rk {

using Amount = Int<1, limits::hit_points>;
using D20Face = Int<1, 20>;

struct DamagePart {
  Int<0, limits::hit_points> amount;
  std::optional<DamageType> type;
  RK_FIELDS(DamagePart, amount, type)
};

using DamageParts = List<DamagePart, limits::damage_parts>;

// One part for each type, so that halving rounds down once.
DamageParts merged_by_type(const DamageParts& parts);

// Immunity, then resistance (rounded down), then vulnerability.
int damage_after(const Defenses& defenses, const DamageParts& parts);

int total_of(const DamageParts& parts);

// For a successful save.
DamageParts halved(const DamageParts& parts);

int concentration_dc(int damage);

int hit_dice_regained_on_long_rest(int hit_dice);

}  // namespace rk
