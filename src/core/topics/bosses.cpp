#include "core/topics/bosses.hpp"

#include <algorithm>

#include "core/topics/draft.hpp"
#include "core/topics/report.hpp"

namespace rk {
namespace {

constexpr int lair_initiative = 20;

std::optional<Counter> find_counter(const Draft& table, const CombatantId& id,
                                    const std::string& name) {
  for (auto& counter : counters_of(table.game(), table.combatant(id))) {
    if (counter.name == name) return std::move(counter);
  }
  return std::nullopt;
}

Decision set_uses(Draft& table, const CombatantId& id, const Counter& counter, int wanted) {
  const int left = std::clamp(wanted, 0, counter.max);
  if (left == counter.left) return {};
  return table.emit(UsesSet{id, counter.name, counter.max - left, left});
}

Decision set_reaction(Draft& table, const CombatantId& id, bool used) {
  if (used == table.combatant(id).reaction_used) return {};
  return table.emit(ReactionSet{id, used});
}

}  // namespace

Result<const Feature*> find_feature(const Draft& table, const Combatant& owner,
                                    const std::string& name) {
  if (const auto* creature = table.game().creature_of(owner)) {
    const auto found = std::ranges::find(creature->features, name, &Feature::name);
    if (found != creature->features.end()) return &*found;
  }
  return reject(Code::not_found, "{} has nothing called {}", table.name_of(owner), name);
}

std::vector<Counter> counters_of(const Game& game, const Combatant& combatant) {
  const auto* creature = game.creature_of(combatant);
  if (!creature) return {};
  return counters_of(*creature, combatant.in_lair, combatant.uses_spent);
}

int uses_left(const Draft& table, const CombatantId& id, const std::string& counter) {
  const auto found = find_counter(table, id, counter);
  return found ? found->left : 0;
}

void spend_use(Draft& table, const CombatantId& id, const std::string& counter, int uses) {
  const auto found = find_counter(table, id, counter);
  if (!found) return;
  if (found->left < uses)
    table.warn(
        fmt::format("{} had {} left", counter, found->left == 0 ? "no use" : "too few uses"));
  set_uses(table, id, *found, found->left - uses);
}

void spend_for(Draft& table, const CombatantId& id, const Feature& feature) {
  spend_use(table, id, feature.name);
  if (feature.kind == FeatureKind::legendary_action)
    spend_use(table, id, legendary_actions_counter, feature.cost.value_or(1));
  if (feature.kind != FeatureKind::reaction) return;
  if (table.combatant(id).reaction_used) table.warn("The reaction was already used");
  set_reaction(table, id, true);
}

void refill(Draft& table, const CombatantId& id, Refill time) {
  set_reaction(table, id, false);
  if (table.combatant(id).uses_spent.empty()) return;
  for (const auto& counter : counters_of(table.game(), table.combatant(id))) {
    if (counter.refill <= time) set_uses(table, id, counter, counter.max);
  }
}

void roll_recharges(Draft& table, const CombatantId& id) {
  const auto owner = table.game().combatants.at(id);
  if (owner->uses_spent.empty()) return;
  for (const auto& counter : counters_of(table.game(), *owner)) {
    if (!counter.recharge_on || counter.left > 0) continue;
    // Not announced: a player's EndTurn may have caused it, and neither they nor their ack may
    // know.
    const auto rolled = roll({{.sides = 6}}, table.dice());
    table.emit(DiceRolled{
        .roller_id = id, .label = counter.name + " recharge", .rolls = {rolled}, .secret = true});
    if (rolled.total >= *counter.recharge_on) set_uses(table, id, counter, counter.max);
  }
}

Decision decide(Draft& table, const Combatant& target, const UseFeature& command) {
  const auto feature = find_feature(table, target, command.feature);
  if (!feature) return feature.error();
  table.emit(FeatureUsed{target.id, (*feature)->name});
  spend_for(table, target.id, **feature);
  return {};
}

Decision decide(Draft& table, const Combatant& target, const SetUses& command) {
  const auto counter = find_counter(table, target.id, command.counter);
  if (!counter)
    return reject(Code::not_found, "{} counts no uses of {}", target.name, command.counter.c_str());
  return set_uses(table, target.id, *counter, command.left);
}

Decision decide(Draft& table, const Combatant& target, const SetReaction& command) {
  return set_reaction(table, target.id, command.used);
}

Decision decide(Draft& table, const Combatant& target, const SetLair& command) {
  if (command.active == target.in_lair) return {};
  if (target.lair_of) return reject(Code::conflict, "A lair has no lair of its own");
  if (command.active) {
    table.emit(LairSet{target.id, true});
    const auto lair = admit(table,
                            {.initiative = lair_initiative,
                             .lair_of = target.id,
                             .is_still = target.is_down(),
                             .hidden = target.hidden},
                            "Lair");
    return lair ? Decision() : lair.error();
  }
  const auto lair = lair_of(table.game(), target);
  return lair ? decide(table, **lair, RemoveCombatant{(*lair)->id}) : Decision();
}

std::optional<Shared<Combatant>> lair_of(const Game& game, const Combatant& owner) {
  if (!owner.in_lair) return std::nullopt;
  const auto lair = std::ranges::find_if(
      game.combatants, [&](const Shared<Combatant>& each) { return each->lair_of == owner.id; });
  return lair == game.combatants.end() ? std::nullopt : std::optional(*lair);
}

void evolve(Combatant& combatant, const LairStilled& event) { combatant.is_still = event.is_still; }

// Its owner's fall or recovery is the news.
void report(Report& /*viewer*/, const LairStilled& /*event*/) {}

void evolve(Combatant& combatant, const UsesSet& event) {
  combatant.uses_spent.erase(event.counter);
  if (event.spent > 0) combatant.uses_spent[event.counter] = event.spent;
}

void evolve(Combatant& combatant, const ReactionSet& event) {
  combatant.reaction_used = event.used;
}

void evolve(Combatant& combatant, const LairSet& event) { combatant.in_lair = event.active; }

void report(Report& viewer, const UsesSet& event) {
  const auto name = viewer.name_if_controlled(event.combatant_id);
  if (!name || !viewer.is_dm()) return;
  viewer.tell(seen::UsesSet{event.combatant_id, event.counter, event.left}, "{}: {} left of {}",
              *name, event.left, event.counter);
}

// Its return every round would be noise.
void report(Report& viewer, const ReactionSet& event) {
  const auto name = viewer.name_if_controlled(event.combatant_id);
  if (name && event.used)
    viewer.tell(seen::ReactionUsed{event.combatant_id}, "{} uses a reaction", *name);
}

// The lair's own arrival or departure is the news.
void report(Report& /*viewer*/, const LairSet& /*event*/) {}

// A feature's name could give away what a creature is.
void report(Report& viewer, const FeatureUsed& event) {
  if (const auto name = viewer.name_if_controlled(event.combatant_id)) {
    viewer.tell(seen::FeatureUsed{event.combatant_id, event.feature}, "{} uses {}", *name,
                event.feature);
  }
}

}  // namespace rk
