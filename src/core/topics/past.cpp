#include "core/topics/past.hpp"

namespace rk {

std::vector<int> amounts_in(const std::vector<Event>& events, HpChange kind,
                            const CombatantId* id) {
  std::vector<int> amounts;
  const auto add = [&](const auto* change) {
    if (change && (!id || change->combatant_id == *id)) amounts.push_back(change->amount);
  };
  for (const auto& event : events) {
    if (kind == HpChange::damage) add(std::get_if<DamageApplied>(&event));
    if (kind == HpChange::healing) add(std::get_if<HealingApplied>(&event));
    if (kind == HpChange::healing) add(std::get_if<HealingWasted>(&event));
  }
  return amounts;
}

std::vector<int> shares_of(int total, std::vector<int> hits) {
  if (hits.empty()) return {total};
  for (auto& hit : hits) {
    hit = std::min(hit, total);
    total -= hit;
  }
  hits.back() += total;
  return hits;
}

// The log holds the hit points as they were then, without an amendment that was made later.
int start_of_working(const Game& game, const CombatantId& id, int position) {
  std::vector<const Amendment*> own;
  for (const auto& each : contents_of(game.amendments)) {
    if (each->combatant_id == id) own.push_back(&*each);
  }
  std::ranges::sort(own, std::greater(), &Amendment::made_at);
  for (const auto* each : own) {
    if (each->made_at >= position) position = std::min(position, each->position);
  }
  return position;
}

}  // namespace rk
