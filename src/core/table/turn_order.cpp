#include "core/table/turn_order.hpp"

#include <algorithm>

namespace rk {

bool goes_before(const Combatant& one, const Combatant& other) {
  if (one.initiative != other.initiative) return one.initiative > other.initiative;
  if (one.lair_of.has_value() != other.lair_of.has_value()) return !one.lair_of;
  return one.tie_rank < other.tie_rank;
}

std::vector<const Combatant*> turn_order(const Game& game) {
  std::vector<const Combatant*> order;
  order.reserve(game.combatants.size());
  for (const auto& combatant : game.combatants) order.push_back(&*combatant);
  std::ranges::sort(order, [](auto* one, auto* other) { return goes_before(*one, *other); });
  return order;
}

bool is_out_of_the_fight(const Combatant& combatant) {
  return combatant.side == Side::foe ? combatant.is_down() || combatant.is_still
                                     : combatant.is_dead();
}

Succession next_in_order(const Game& game, const Combatant* from, Direction direction,
                         const std::function<bool(const Combatant&)>& is_eligible) {
  const auto leads = [&](const Combatant& one, const Combatant& other) {
    return direction == Direction::forward ? goes_before(one, other) : goes_before(other, one);
  };
  const Combatant* first = nullptr;
  const Combatant* following = nullptr;
  for (const auto& each : game.combatants) {
    if (!is_eligible(*each)) continue;
    if (!first || leads(*each, *first)) first = &*each;
    const bool is_ahead = !from || leads(*from, *each);
    if (is_ahead && (!following || leads(*each, *following))) following = &*each;
  }
  return following ? Succession{following, false} : Succession{first, true};
}

}  // namespace rk
