#include "core/log/recap.hpp"

#include <algorithm>

#include "core/table/turn_order.hpp"
#include "core/topics/past.hpp"
#include "core/topics/report.hpp"
#include "core/view/combatant_view.hpp"

namespace rk {
namespace {

void count_hit(DamageTally& tally, std::optional<int> amount) {
  ++tally.hits;
  tally.known_amount += amount.value_or(0);
  if (!amount) ++tally.hits_of_unknown_amount;
}

}  // namespace

// Those made in the fight count even if the game has since returned to before it.
RecapBuilder::RecapBuilder(Actor viewer, const Fight& fight, const Game& at_its_end,
                           const Game& now)
    : viewer_(std::move(viewer)), position_(fight.beginning() - 1) {
  for (const auto& each : contents_of(at_its_end.amendments)) {
    if (each->made_at > position_) amendments_.put(each);
  }
  for (const auto& each : contents_of(now.amendments)) {
    if (each->made_at > fight.last && each->course.front().position < fight.last)
      amendments_.put(each);
  }
  for (const auto& each : amendments_) by_combatant_.emplace(each->combatant_id, each);
}

void RecapBuilder::add(const Commit& commit, const State& before, const State& after) {
  entries_.add(++position_, commit, [&](bool is_first) {
    return entry_of(commit, start_of(commit, before), after, is_first);
  });
}

const Amendment* RecapBuilder::amendment_over(const CombatantId& id) const {
  const Amendment* newest = nullptr;
  const auto [first, last] = by_combatant_.equal_range(id);
  for (const auto& [same_id, each] : std::ranges::subrange(first, last)) {
    const bool is_over = each->course.front().position < position_ && position_ <= each->made_at;
    if (is_over && (!newest || each->made_at > newest->made_at)) newest = &*each;
  }
  return newest;
}

std::vector<RecapBuilder::Hit> RecapBuilder::hits_in(const Commit& commit, const State& before,
                                                     const State& after) const {
  const Reporter told(before, after, viewer_, commit.at);
  std::vector<Hit> hits;
  const auto add_hit = [&](const CombatantId& id, std::optional<CombatantId> source, int amount) {
    if (source == id || (source && !told.can_see(*source))) source.reset();
    if (const auto seen = told.sighting(id))
      hits.push_back({id, std::move(source), seen->if_hp_is_exact(amount)});
  };
  std::optional<CombatantId> striker;
  for (const auto& event : commit.events) {
    const auto* hit = std::get_if<DamageApplied>(&event);
    if (!hit) continue;
    if (!striker) striker = hit->source_id;
    if (!amendments_.find(amendment_id(position_, HpChange::damage, hit->combatant_id)))
      add_hit(hit->combatant_id, hit->source_id, hit->amount);
  }
  for (const auto& each : amendments_) {
    if (each->position != position_ || each->kind != HpChange::damage || each->amount == 0)
      continue;
    const auto& id = each->combatant_id;
    for (const int share : shares_of(each->amount, amounts_in(commit.events, each->kind, &id)))
      add_hit(id, striker, share);
  }
  return hits;
}

RecapBuilder::Appearance RecapBuilder::appearance_of(const Combatant& combatant,
                                                     const State& before,
                                                     const State& after) const {
  const auto now = view_of(after, combatant, viewer_);
  Appearance seen{combatant.id, now.name, now.side};
  if (!now.hp_status) return seen;
  const auto* earlier = before.game.combatants.find(combatant.id);
  const bool was_seen = earlier && before.shows(*earlier, viewer_);
  if (const auto* amended = amendment_over(combatant.id)) {
    const auto life = life_after(amended->course, position_);
    seen.fell =
        was_seen && life != Life::up && life_after(amended->course, position_ - 1) == Life::up;
    seen.is_dead = life == Life::dead;
  } else {
    seen.fell = was_seen && combatant.is_down() &&
                view_of(before, *earlier, viewer_).hp_status != now.hp_status;
    seen.is_dead = combatant.is_dead();
  }
  return seen;
}

RecapBuilder::Entry RecapBuilder::entry_of(const Commit& commit, const State& before,
                                           const State& after, bool is_first) const {
  const auto marker = after.marker_for(viewer_);
  Entry entry{.round = marker ? marker->round : 0,
              .starts_the_fight = is_first || (!before.game.turn.actual && after.game.turn.actual),
              .hits = hits_in(commit, before, after)};
  for (const auto* combatant : turn_order(after.game)) {
    const auto* earlier = before.game.combatants.find(combatant->id);
    if (earlier == combatant && !entry.starts_the_fight && !amendment_over(combatant->id)) continue;
    if (combatant->lair_of || !after.shows(*combatant, viewer_)) continue;
    // The command that ends a fight may bring in the next one's foes.
    if (after.game.turn.actual || earlier)
      entry.appearances.push_back(appearance_of(*combatant, before, after));
  }
  return entry;
}

Recap RecapBuilder::finish() && {
  Recap recap;
  std::map<CombatantId, std::size_t> places;
  const auto row_of = [&](const CombatantId& id) {
    const auto place = places.find(id);
    return place == places.end() ? nullptr : &recap.combatants[place->second];
  };
  for (const auto& entry : std::move(entries_).finish()) {
    // A fight that was returned to has others in its stretch of the log.
    if (entry.starts_the_fight) {
      recap = {};
      places.clear();
    }
    if (entry.round > 0) recap.rounds = entry.round;
    for (const auto& each : entry.appearances) {
      if (places.try_emplace(each.id, places.size()).second)
        recap.combatants.push_back({.side = each.side});
      auto& row = *row_of(each.id);
      row.name = each.name;
      row.died = each.is_dead;
      if (each.fell && !row.fell_in_round) row.fell_in_round = std::max(1, recap.rounds);
    }
    for (const auto& hit : entry.hits) {
      if (auto* target = row_of(hit.target)) count_hit(target->taken, hit.amount);
      if (auto* source = hit.source ? row_of(*hit.source) : nullptr)
        count_hit(source->dealt, hit.amount);
    }
  }
  std::ranges::stable_sort(recap.combatants, {}, &RecapRow::side);
  return recap;
}

}  // namespace rk
