#include "core/vocabulary/damage.hpp"

#include <algorithm>

namespace rk {

DamageParts merged_by_type(const DamageParts& parts) {
  DamageParts merged;
  for (const auto& part : parts) {
    const auto same = std::ranges::find(merged, part.type, &DamagePart::type);
    if (same == merged.end()) {
      merged.push_back(part);
    } else {
      same->amount = std::min(same->amount + part.amount, limits::hit_points);
    }
  }
  return merged;
}

int damage_after(const Defenses& defenses, const DamageParts& parts) {
  int total = 0;
  for (const auto& part : merged_by_type(parts)) {
    const auto among = [&](const std::vector<DamageType>& types) {
      return part.type && std::ranges::find(types, *part.type) != types.end();
    };
    if (among(defenses.immunities)) continue;
    const int resisted = among(defenses.resistances) ? part.amount / 2 : part.amount.value;
    total += among(defenses.vulnerabilities) ? resisted * 2 : resisted;
  }
  return total;
}

int total_of(const DamageParts& parts) { return damage_after({}, parts); }

// The whole is halved and rounded down once, so odd parts pair up their spare points.
DamageParts halved(const DamageParts& parts) {
  auto halves = merged_by_type(parts);
  int spare = 0;
  for (auto& part : halves) {
    const int whole = part.amount + spare;
    part.amount = whole / 2;
    spare = whole % 2;
  }
  return halves;
}

int concentration_dc(int damage) { return std::max(10, damage / 2); }

int hit_dice_regained_on_long_rest(int hit_dice) { return std::max(1, hit_dice / 2); }

}  // namespace rk
