#include "core/log/amendable.hpp"

#include "core/table/turn_order.hpp"

namespace rk {

void mark_amendable(Report& dms, std::int64_t position) {
  for (std::size_t line = 0; line < dms.log.size(); ++line) {
    const auto mark = [&](const auto* change, HpChange kind) {
      if (change)
        dms.log[line].amendable = {static_cast<int>(position), change->combatant_id, kind};
    };
    mark(std::get_if<seen::DamageApplied>(&dms.events[line]), HpChange::damage);
    mark(std::get_if<seen::HealingApplied>(&dms.events[line]), HpChange::healing);
  }
}

std::vector<PastChange> changes_in(const Commit& commit, std::int64_t position, const Game& then,
                                   const Game& now) {
  std::map<std::pair<HpChange, CombatantId>, int> totals;
  for (const auto& event : commit.events) {
    if (const auto* hit = std::get_if<DamageApplied>(&event))
      totals[{HpChange::damage, hit->combatant_id}] += hit->amount;
    if (const auto* healing = std::get_if<HealingApplied>(&event))
      totals[{HpChange::healing, healing->combatant_id}] += healing->amount;
  }
  std::vector<PastChange> changes;
  for (const auto kind : {HpChange::damage, HpChange::healing}) {
    for (const auto* each : turn_order(then)) {
      const auto total = totals.find({kind, each->id});
      const auto* amended =
          contents_of(now.amendments).find(amendment_id(position, kind, each->id));
      if (total == totals.end() && !amended) continue;
      changes.push_back({each->id, each->name, kind, total == totals.end() ? 0 : total->second,
                         amended ? std::optional(amended->amount) : std::nullopt});
    }
  }
  return changes;
}

}  // namespace rk
