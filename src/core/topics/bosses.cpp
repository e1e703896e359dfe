#include "core/topics/bosses.hpp"

#include <algorithm>

#include "core/table/party.hpp"
#include "core/topics/draft.hpp"
#include "core/topics/report.hpp"

namespace rk {
namespace {

constexpr int lair_initiative = 20;

std::optional<Counter> find_counter(const Draft& draft, const CombatantId& id,
                                    const std::string& name) {
  for (auto& counter : counters_of(draft.rules(), draft.game(), draft.combatant(id))) {
    if (counter.name == name) return std::move(counter);
  }
  return std::nullopt;
}

Accepted set_uses(Draft& draft, const CombatantId& id, const Counter& counter, int wanted) {
  const int left = std::clamp(wanted, 0, counter.max);
  if (left == counter.left) return {};
  return draft.emit(UsesSet{id, counter.name, counter.max - left, left});
}

Accepted set_reaction(Draft& draft, const CombatantId& id, bool used) {
  if (used == draft.combatant(id).reaction_used) return {};
  return draft.emit(ReactionSet{id, used});
}

}  // namespace

Result<const Feature*> find_feature(const Draft& draft, const Combatant& owner,
                                    const std::string& name) {
  if (const auto* creature = draft.game().creature_of(owner)) {
    const auto found = std::ranges::find(creature->features, name, &Feature::name);
    if (found != creature->features.end()) return &*found;
  }
  return reject(Code::not_found, "{} has nothing called {}", draft.name_of(owner), name);
}

int uses_left(const Draft& draft, const CombatantId& id, const std::string& counter) {
  const auto found = find_counter(draft, id, counter);
  return found ? found->left : 0;
}

void spend_use(Draft& draft, const CombatantId& id, const std::string& counter, int uses) {
  const auto found = find_counter(draft, id, counter);
  if (!found) return;
  if (found->left < uses)
    draft.warn(
        fmt::format("{} had {} left", counter, found->left == 0 ? "no use" : "too few uses"));
  set_uses(draft, id, *found, found->left - uses);
}

void spend_for(Draft& draft, const CombatantId& id, const Feature& feature) {
  spend_use(draft, id, feature.rules().spends.value_or(feature.name));
  if (feature.kind == FeatureKind::legendary_action)
    spend_use(draft, id, legendary_actions_counter, feature.cost.value_or(1));
  if (feature.kind != FeatureKind::reaction) return;
  if (draft.combatant(id).reaction_used) draft.warn("The reaction was already used");
  set_reaction(draft, id, true);
}

TurnAllowance allowance_spent(const Combatant& combatant) {
  const auto legendary = combatant.uses_spent.find(legendary_actions_counter);
  return {legendary == combatant.uses_spent.end() ? 0 : legendary->second, combatant.reaction_used,
          combatant.turn_use};
}

void set_allowance_spent(Draft& draft, const CombatantId& id, const TurnAllowance& spent) {
  const auto was = allowance_spent(draft.combatant(id));
  if (was.reaction_used != spent.reaction_used)
    draft.emit(ReactionSet{id, spent.reaction_used, true});
  if (was.turn_use != spent.turn_use) draft.emit(TurnUseSet{id, spent.turn_use});
  if (was.legendary_uses_spent == spent.legendary_uses_spent) return;
  if (const auto counter = find_counter(draft, id, legendary_actions_counter))
    set_uses(draft, id, *counter, counter->max - spent.legendary_uses_spent);
}

void refill(Draft& draft, const CombatantId& id, Refill time) {
  set_reaction(draft, id, false);
  if (draft.combatant(id).turn_use) draft.emit(TurnUseSet{.combatant_id = id});
  if (draft.combatant(id).uses_spent.empty()) return;
  for (const auto& counter : counters_of(draft.rules(), draft.game(), draft.combatant(id))) {
    if (counter.refill <= time) {
      set_uses(draft, id, counter, counter.max);
    } else if (time == Refill::short_rest && counter.short_rest_gives_one == true) {
      set_uses(draft, id, counter, counter.left + 1);
    }
  }
}

void roll_recharges(Draft& draft, const CombatantId& id) {
  const auto owner = draft.game().combatants.at(id);
  if (owner->uses_spent.empty()) return;
  for (const auto& counter : counters_of(draft.game(), *owner)) {
    if (!counter.recharge_on || counter.left > 0) continue;
    // Not announced: a player's EndTurn may have caused it, and neither they nor their ack may
    // know.
    const auto rolled = roll({{.sides = 6}}, draft.dice());
    draft.emit(DiceRolled{.roller_id = id,
                          .kind = RollKind::recharge,
                          .label = counter.name + " recharge",
                          .rolls = {rolled},
                          .secret = true});
    if (rolled.total >= *counter.recharge_on) set_uses(draft, id, counter, counter.max);
  }
}

Decision decide(Draft& draft, const Combatant& target, const UseFeature& command) {
  const auto feature = find_feature(draft, target, command.feature);
  if (!feature) return feature.error().about("feature");
  draft.emit(FeatureUsed{target.id, (*feature)->name});
  spend_for(draft, target.id, **feature);
  return {};
}

Decision decide(Draft& draft, const Combatant& target, const SetUses& command) {
  const auto counter = find_counter(draft, target.id, command.counter);
  if (!counter)
    return reject(Code::not_found, "{} counts no uses of {}", draft.name_of(target),
                  command.counter.c_str())
        .about("counter");
  return set_uses(draft, target.id, *counter, command.left);
}

Decision decide(Draft& draft, const Combatant& target, const ChangeUses& command) {
  const auto counter = find_counter(draft, target.id, command.counter);
  const int left = counter ? counter->left + command.by : 0;
  if (counter && (left < 0 || left > counter->max)) {
    return reject(Code::conflict, "{} has {} of {} left", counter->name, counter->left,
                  counter->max);
  }
  return decide(draft, target, SetUses{target.id, command.counter, left});
}

Accepted decide(Draft& draft, const Combatant& target, const SetReaction& command) {
  return set_reaction(draft, target.id, command.used);
}

Decision decide(Draft& draft, const Combatant& target, const SetLair& command) {
  if (command.active == target.in_lair) return {};
  if (target.lair_of) return reject(Code::conflict, "A lair has no lair of its own");
  if (command.active) {
    draft.emit(LairSet{target.id, true});
    const auto lair = admit(draft,
                            {.initiative = lair_initiative,
                             .lair_of = target.id,
                             .is_still = target.is_down(),
                             .hidden = target.hidden},
                            "Lair");
    return lair ? Decision() : lair.error();
  }
  const auto lair = lair_of(draft.game(), target);
  if (lair) decide(draft, **lair, RemoveCombatant{(*lair)->id});
  return {};
}

std::optional<Shared<Combatant>> lair_of(const Game& game, const Combatant& owner) {
  if (!owner.in_lair) return std::nullopt;
  const auto lair = std::ranges::find_if(
      game.combatants, [&](const Shared<Combatant>& each) { return each->lair_of == owner.id; });
  return lair == game.combatants.end() ? std::nullopt : std::optional(*lair);
}

void evolve(Combatant& combatant, const LairStilled& event) { combatant.is_still = event.is_still; }

// Its owner's fall or recovery is what is told.
void report(Reporter& /*viewer*/, const LairStilled& /*event*/) {}

void evolve(Combatant& combatant, const UsesSet& event) {
  combatant.uses_spent.erase(event.counter);
  if (event.spent > 0) combatant.uses_spent[event.counter] = event.spent;
}

void evolve(Combatant& combatant, const ReactionSet& event) {
  combatant.reaction_used = event.used;
}

void evolve(Combatant& combatant, const LairSet& event) { combatant.in_lair = event.active; }

void report(Reporter& viewer, const UsesSet& event) {
  const auto name = viewer.name_if_controlled(event.combatant_id);
  if (!name || (!viewer.is_dm() && !viewer.sighting(event.combatant_id))) return;
  viewer.tell(seen::UsesSet{event.combatant_id, event.counter, event.left}, "{}: {} left of {}",
              *name, event.left, event.counter);
}

// Its return every round would be noise.
void report(Reporter& viewer, const ReactionSet& event) {
  const auto name = viewer.name_if_controlled(event.combatant_id);
  if (name && event.used && !event.is_upkeep)
    viewer.tell(seen::ReactionUsed{event.combatant_id}, "{} uses a reaction", *name);
}

// The lair's own arrival or departure is what is told.
void report(Reporter& /*viewer*/, const LairSet& /*event*/) {}

// A feature's name could give away what a creature is.
void report(Reporter& viewer, const FeatureUsed& event) {
  if (const auto name = viewer.name_if_controlled(event.combatant_id)) {
    viewer.tell(seen::FeatureUsed{event.combatant_id, event.feature}, "{} uses {}", *name,
                event.feature);
  }
}

}  // namespace rk
