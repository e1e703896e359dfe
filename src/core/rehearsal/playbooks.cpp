#include "core/rehearsal/playbooks.hpp"

namespace rk::rehearsal {
namespace {

// It has no defenses, so a tactic that does nothing to it does nothing to anyone.
Combatant straw_foe_of(const Combatant& actor) {
  constexpr int usual_ac = 13;
  return {
      .id = {"~straw"}, .side = actor.side == Side::foe ? Side::ally : Side::foe, .ac = usual_ac};
}

// Takes up each extra that adds damage, and returns the tactic's yield with those.
int tune(const Duel& duel, Tactic& tactic) {
  tactic.use.with.emplace();
  int best = duel.yield_of(tactic).whole();
  for (const auto& extra : best > 0 ? tactic.extras : std::vector<Name>()) {
    tactic.use.with->push_back(extra);
    const int with_it = duel.yield_of(tactic).whole();
    if (with_it <= best) tactic.use.with->pop_back();
    best = std::max(best, with_it);
  }
  return best;
}

bool is_quick(const Tactic& tactic) {
  return tactic.kind == FeatureKind::bonus_action || tactic.kind == FeatureKind::trait;
}

std::vector<Boost> boosts_among(const Duel& duel, const std::vector<Tactic>& tactics,
                                const Tactic& mainstay, int usual) {
  std::multimap<int, Boost, std::greater<>> by_yield;
  for (const auto& tactic : tactics) {
    const auto is_same = [&](const auto& each) {
      return each.second.tactic.use.action == tactic.use.action;
    };
    if (!tactic.lasts || std::ranges::any_of(by_yield, is_same)) continue;
    for (const bool is_on_target : {false, true}) {
      const auto yield = duel.yield_after(tactic, is_on_target, mainstay);
      if (!yield || yield->whole() <= usual) continue;
      by_yield.emplace(yield->whole(), Boost{tactic, is_on_target});
      break;
    }
  }
  std::vector<Boost> boosts;
  for (auto& [yield, boost] : by_yield) boosts.push_back(std::move(boost));
  return boosts;
}

}  // namespace

Playbook& Playbooks::unsorted_of(const Game& game, const Combatant& combatant) {
  const bool is_unique = game.characters.find(combatant.id) || combatant.defenses;
  Kind kind{is_unique ? std::optional(combatant.id) : std::nullopt, combatant.stat_block_id,
            combatant.ac, combatant.side == Side::foe};
  if (const auto found = books_.find(kind); found != books_.end()) return found->second;
  return books_.emplace(std::move(kind), Playbook{combatant}).first->second;
}

void Playbooks::meet(const Sandbox& box) {
  for (const auto& each : box.game().combatants) {
    if (!each->lair_of) unsorted_of(box.game(), *each);
  }
}

Playbook& Playbooks::of(const Sandbox& box, const Combatant& combatant) {
  auto& book = unsorted_of(box.game(), combatant);
  if (!std::exchange(book.is_sorted, true)) sort_tactics(box, book);
  return book;
}

void Playbooks::sort_tactics(const Sandbox& box, Playbook& book) {
  const auto& actor = *book.specimen;
  const Duel duel(box, library_, actor, straw_foe_of(actor));
  std::vector<Tactic> quick;
  std::optional<Tactic> mainstay;
  int usual = 0;
  for (auto& tactic : tactics_of(box.rules(), box.game(), actor)) {
    if (const int yield = tune(duel, tactic); yield > 0) {
      const bool is_steady =
          tactic.kind == FeatureKind::action && !tactic.is_limited() && !tactic.casting;
      if (is_steady && yield > usual) std::tie(mainstay, usual) = std::pair(tactic, yield);
      book.attacks.push_back(std::move(tactic));
    } else if (tactic.heals && !tactic.casting && duel.healing_of(tactic) > 0) {
      book.heals.push_back(std::move(tactic));
    } else if (tactic.kind == FeatureKind::trait && duel.gives_an_action(tactic)) {
      book.surges.push_back(std::move(tactic));
    } else if (is_quick(tactic) && !tactic.casting) {
      quick.push_back(std::move(tactic));
    }
  }
  if (mainstay) book.boosts = boosts_among(duel, quick, *mainstay, usual);
  std::ranges::stable_sort(book.heals, {}, [](const Tactic& each) {
    return std::pair(!is_quick(each), each.price ? each.price->slot : std::nullopt);
  });
}

const std::vector<Yield>& Playbooks::yields_of(const Sandbox& box, Playbook& attacker,
                                               const Combatant& target) {
  const auto& kind = unsorted_of(box.game(), target);
  auto& yields = attacker.yields[&kind];
  if (yields.size() == attacker.attacks.size()) return yields;
  const Duel duel(box, library_, *attacker.specimen, *kind.specimen);
  for (const auto& tactic : attacker.attacks) yields.push_back(duel.yield_of(tactic));
  return yields;
}

}  // namespace rk::rehearsal
