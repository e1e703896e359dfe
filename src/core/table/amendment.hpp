#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "core/types/bounded.hpp"
#include "core/types/fields.hpp"
#include "core/types/ids.hpp"

namespace rk {

// Of a command in a table's log, from 1.
using Position = Int<1, limits::log_position>;

RK_ENUM(HpChange, damage, healing)
RK_ENUM(Life, up, down, dead)

// How a combatant stood after the command at this position.
struct Turning {
  int position = 0;
  Life life = Life::up;
  RK_FIELDS(Turning, position, life)
};

// The course must have begun by then.
inline Life life_after(const std::vector<Turning>& course, std::int64_t position) {
  return std::prev(std::ranges::upper_bound(course, position, {}, &Turning::position))->life;
}

// What a past command should have done to one combatant. It is part of the game, so undo takes it
// back, and both later amendments and recaps go by those that stand.
struct Amendment {
  AmendmentId id;  // follows from the next three
  CombatantId combatant_id;
  int position = 0;
  HpChange kind = HpChange::damage;
  int amount = 0;
  int made_at = 0;
  std::vector<Turning> course;  // as worked forward: how it stood at first, then each change
  RK_FIELDS(Amendment, id, combatant_id, position, kind, amount, made_at, course)
};

inline AmendmentId amendment_id(std::int64_t position, HpChange kind, const CombatantId& id) {
  return {std::to_string(position) + (kind == HpChange::damage ? "d" : "h") + id.text};
}

}  // namespace rk
