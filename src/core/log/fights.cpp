#include "core/log/fights.hpp"

#include "core/log/commit.hpp"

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

void reach_back(Fight& running, const std::vector<Fight>& fights, std::int64_t position) {
  if (position >= running.beginning()) return;
  const auto earlier = std::ranges::find_if(
      fights, [&](const Fight& each) { return each.first <= position && position <= each.last; });
  running.resumed_from = earlier == fights.end() ? position : earlier->beginning();
}

}  // namespace

void track_fights(std::vector<Fight>& fights, std::int64_t position, const Commit& commit,
                  const Game& before, const Game& after) {
  const auto& was = before.turn.actual;
  const auto& now = after.turn.actual;
  if (!was && !now) return;
  const bool is_undo = commit.opens_with<Undone>();
  const bool is_redo = commit.opens_with<Redone>();
  const bool is_return = commit.opens_with<GameReturned>();
  auto standing = fights.size();
  while (standing > 0 && fights[standing - 1].is_undone) --standing;

  if (!was && is_redo && standing < fights.size()) {
    fights[standing++].is_undone.reset();
  } else if (standing == 0 || (!was && !is_undo)) {
    fights.resize(standing);
    if (fights.size() >= limits::fights) fights.erase(fights.begin());
    standing = fights.size() + 1;
    fights.push_back({.name = named_after_foes(after), .at = commit.at, .first = position});
  }
  auto& fight = fights[standing - 1];
  if (!now && is_undo) fight.is_undone = true;
  if (now && is_return)
    reach_back(fight, fights, std::get<GameReturned>(commit.events.front()).position);
  if (now && fight.resumed_from && (is_return || is_undo || is_redo))
    fight.name = named_after_foes(after);
  // One that is left by a return stays in the list as it was played.
  if (now || !is_return) fight.last = position;
  fight.is_running = now.has_value();
  if (now) fight.rounds = now->round;
}

}  // namespace rk
