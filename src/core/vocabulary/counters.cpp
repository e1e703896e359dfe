#include "core/vocabulary/counters.hpp"

#include <algorithm>

namespace rk {

std::string slot_counter(int level) { return "Level " + std::to_string(level) + " slots"; }

std::vector<Counter> counters_of(const Creature& creature, bool in_lair,
                                 const std::map<std::string, int>& spent) {
  std::vector<Counter> counters;
  const auto add = [&](const std::string& name, int max, Refill refill,
                       std::optional<int> on = {}) {
    if (std::ranges::find(counters, name, &Counter::name) != counters.end()) return;
    const auto used = spent.find(name);
    counters.push_back(
        {name, max, std::max(0, max - (used == spent.end() ? 0 : used->second)), refill, on});
  };
  const auto uses = [&](const LegendaryUses& legendary) {
    return in_lair ? legendary.in_lair.value_or(legendary.uses) : legendary.uses;
  };
  if (const auto& actions = creature.legendary_actions) {
    add(legendary_actions_counter, uses(*actions), Refill::turn);
    counters.back().kind = CounterKind::legendary_actions;
  }
  if (const auto& resistance = creature.legendary_resistance) {
    add(legendary_resistance_counter, uses(*resistance), Refill::long_rest);
    counters.back().kind = CounterKind::legendary_resistance;
  }
  for (const auto& feature : creature.features) {
    if (feature.recharge_on) add(feature.name, 1, Refill::recharge, feature.recharge_on);
    if (feature.uses_per_rest) add(feature.name, *feature.uses_per_rest, Refill::short_rest);
    if (feature.uses_per_day) add(feature.name, *feature.uses_per_day, Refill::long_rest);
    const auto& casts = feature.rules().casts;
    if (!casts) continue;
    const auto add_daily = [&](const std::string& name, int max, CounterKind kind) {
      if (max == 0) return;
      add(name, max, Refill::long_rest);
      std::ranges::find(counters, name, &Counter::name)->kind = kind;
    };
    for (const auto& spell : casts->spells)
      add_daily(spell.name, spell.uses_per_day.value_or(0), CounterKind::spell);
    for (int level = 0; const auto slots : casts->slots)
      add_daily(slot_counter(++level), slots, CounterKind::spell_slots);
  }
  return counters;
}

}  // namespace rk
