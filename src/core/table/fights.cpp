#include "core/table/fights.hpp"

#include "core/table/commit.hpp"

namespace rk {
namespace {

std::string named_after_foes(const Game& game) {
  const auto toughness = [](const Combatant& foe) {
    return std::pair(foe.hit_points ? foe.hit_points->max : 0, -foe.tie_rank);
  };
  const Combatant* toughest = nullptr;
  int foes = 0;
  for (const auto& each : game.combatants) {
    if (each->side != Side::foe || each->lair_of) continue;
    ++foes;
    if (!toughest || toughness(*each) > toughness(*toughest)) toughest = &*each;
  }
  if (!toughest) return "A fight";
  return foes == 1 ? toughest->name : fmt::format("{} and {} more", toughest->name, foes - 1);
}

}  // namespace

void track_fights(std::vector<Fight>& fights, std::int64_t position, const Commit& commit,
                  const Game& before, const Game& after) {
  const auto& was = before.turn.actual;
  const auto& now = after.turn.actual;
  if (!was && !now) return;
  const bool is_undo =
      !commit.events.empty() && std::holds_alternative<Undone>(commit.events.front());
  if (fights.empty() || (!was && !is_undo)) {
    fights.push_back({.name = named_after_foes(after), .at = commit.at, .first = position});
  }
  if (!now && is_undo) return fights.pop_back();
  auto& fight = fights.back();
  fight.last = position;
  fight.is_running = now.has_value();
  if (now) fight.rounds = now->round;
}

}  // namespace rk
