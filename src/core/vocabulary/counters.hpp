#pragma once

#include <string>
#include <vector>

#include "core/vocabulary/creature.hpp"

namespace rk {

// When a counter fills again. Each also fills at the times listed after it.
RK_ENUM(Refill, turn, recharge, short_rest, long_rest)

RK_ENUM(CounterKind, feature, legendary_actions, legendary_resistance, spell, spell_slots)

// Something that a creature can do only so often.
struct Counter {
  std::string name;
  int max = 1;
  int left = 1;
  Refill refill = Refill::long_rest;
  std::optional<int> recharge_on;
  CounterKind kind = CounterKind::feature;
  std::optional<bool> short_rest_gives_one;
  RK_FIELDS(Counter, name, max, left, refill, recharge_on, kind, short_rest_gives_one)
};

inline constexpr const char* legendary_actions_counter = "Legendary Actions";
inline constexpr const char* legendary_resistance_counter = "Legendary Resistance";

inline constexpr const char* pact_slots_counter = "Pact slots";
std::string slot_counter(int level);

std::vector<Counter> counters_of(const Creature& creature, bool in_lair,
                                 const std::map<std::string, int>& spent);

}  // namespace rk
