#include "core/topics/hit_points.hpp"

#include <algorithm>

#include "core/topics/draft.hpp"
#include "core/topics/report.hpp"
#include "core/types/enum_names.hpp"

namespace rk {

Rejection has_no_hit_points(const Draft& draft, const Combatant& target) {
  return reject(Code::conflict, "{} has no hit points yet. Set a maximum first",
                draft.name_of(target));
}

Accepted set_hit_points(Draft& draft, const Combatant& target, std::optional<HitPoints> value) {
  if (value == target.hit_points) return {};
  const auto id = target.id;
  draft.emit(HitPointsSet{.combatant_id = id, .hit_points = value});
  settle_life(draft, id);
  return {};
}

HitPoints moved_by(HitPoints hit_points, int gain) {
  hit_points.max = std::clamp(hit_points.max + gain, 1, limits::hit_points);
  if (hit_points.current > 0)
    hit_points.current = std::clamp(hit_points.current + gain, 1, hit_points.max);
  return hit_points;
}

// Someone at full health stays at full; anyone else keeps what they have, up to the new maximum.
HitPoints with_max(const HitPoints& was, int max) {
  return {was.current == was.max ? max : std::min(was.current, max), max, was.temporary};
}

Accepted decide(Draft& draft, const Combatant& target, const SetMaxHp& command) {
  if (!command.value.given) return set_hit_points(draft, target, std::nullopt);
  const int max = *command.value.given;
  const auto was = target.hit_points.value_or(HitPoints{.current = max, .max = max});
  return set_hit_points(draft, target, with_max(was, max));
}

Decision decide(Draft& draft, const Combatant& target, const SetCurrentHp& command) {
  if (!target.hit_points) return has_no_hit_points(draft, target);
  auto hit_points = *target.hit_points;
  hit_points.current = std::clamp<int>(command.value, 0, hit_points.max);
  return set_hit_points(draft, target, hit_points);
}

// Temporary hit points don't stack: the new figure replaces the old.
Decision decide(Draft& draft, const Combatant& target, const SetTempHp& command) {
  if (!target.hit_points) return has_no_hit_points(draft, target);
  auto hit_points = *target.hit_points;
  hit_points.temporary = command.value;
  return set_hit_points(draft, target, hit_points);
}

// Healing stops at the maximum, and never restores temporary hit points.
Decision decide(Draft& draft, const Combatant& target, const ApplyHealing& healing) {
  if (!target.hit_points) return has_no_hit_points(draft, target);
  const auto [current, max, temporary] = *target.hit_points;
  draft.emit(HealingApplied{.combatant_id = target.id,
                            .amount = healing.amount,
                            .hp_after = std::min(max, current + healing.amount)});
  settle_life(draft, target.id);
  return {};
}

void evolve(Combatant& combatant, const HitPointsSet& event) {
  combatant.hit_points = event.hit_points;
}

void evolve(Combatant& combatant, const HealingApplied& event) {
  if (combatant.hit_points) combatant.hit_points->current = event.hp_after;
}

void report(Reporter& viewer, const HitPointsSet& event) {
  const auto seen = viewer.sighting(event.combatant_id);
  if (!seen) return;
  const auto& [before, after] = *seen;
  const seen::HitPointsSet told{event.combatant_id};
  if (after.current_hp && after.max_hp) {
    const auto temporary = after.temp_hp ? fmt::format(" and {} temporary", *after.temp_hp) : "";
    viewer.tell(told, "{} has {} of {} HP{}", after.name, *after.current_hp, *after.max_hp,
                temporary);
  } else if (after.hp_status && after.hp_status != before.hp_status) {
    viewer.tell(told, "{} is {}", after.name, name_of(*after.hp_status));
  } else if (before.current_hp) {
    viewer.tell(told, "{}'s hit points are no longer tracked", after.name);
  }
}

void report(Reporter& viewer, const HealingApplied& event) {
  const auto seen = viewer.sighting(event.combatant_id);
  if (!seen) return;
  const auto amount = seen->if_hp_is_exact(event.amount);
  viewer.tell(seen::HealingApplied{event.combatant_id, amount}, "{} is healed{}", seen->after.name,
              amount ? fmt::format(" for {}", *amount) : "");
  viewer.tell_band_of(event.combatant_id, *seen);
}

void report(Reporter& /*viewer*/, const HealingWasted& /*event*/) {}

}  // namespace rk
