#include "core/topics/action_costs.hpp"

#include "core/actions/known_spells.hpp"
#include "core/actions/modifiers.hpp"
#include "core/actions/repertoire.hpp"
#include "core/actions/spell_figures.hpp"
#include "core/table/party.hpp"
#include "core/topics/draft.hpp"
#include "core/topics/rests.hpp"
#include "core/vocabulary/look_up.hpp"

namespace rk {
namespace {

bool change_slots(Draft& draft, const CombatantId& id, int level, int by) {
  const auto caster = draft.game().combatants.at(id);
  return decide(draft, *caster, ChangeSpellSlots{id, level, by}).has_value();
}

// Returns the level of a character's slot that it took.
std::optional<int> pay_price(Draft& draft, const CombatantId& id, const Price& price) {
  if (price.counter) spend_use(draft, id, *price.counter, price.uses.value_or(1));
  if (price.counter || !price.slot) return std::nullopt;
  if (change_slots(draft, id, *price.slot, -1)) return price.slot;
  draft.warn(fmt::format("{} had no slot of level {} left", draft.name_of(draft.combatant(id)),
                         *price.slot));
  return std::nullopt;
}

// Absent where the action isn't one of several attacks.
std::optional<int> attacks_left_after(const Draft& draft, const Combatant& actor,
                                      const ActionInProgress& action, const Feature& feature) {
  const auto* kit = actor.own_shape ? nullptr : own_kit_of(draft.rules(), draft.game(), actor.id);
  if (!kit || !kit->sheet.fifth_edition ||
      (!is_wielded(feature) && feature.rules().routine.empty()))
    return std::nullopt;
  const int begun = actor.turn_use.value_or(TurnUse{}).attacks_left.value_or(
      (*kit->sheet.fifth_edition)->attacks_per_action);
  const int left = begun - static_cast<int>(action.parts.size());
  return left > 0 ? std::optional(left) : std::nullopt;
}

void mark_turn(Draft& draft, const CombatantId& id, const ActionInProgress& action,
               const Feature& feature) {
  if (!draft.senders_marker()) return;
  const auto& actor = draft.combatant(id);
  auto use = actor.turn_use.value_or(TurnUse{});
  if (feature.kind == FeatureKind::action)
    use.attacks_left = attacks_left_after(draft, actor, action, feature);
  use.action = use.action || feature.kind == FeatureKind::action;
  use.bonus_action = use.bonus_action || feature.kind == FeatureKind::bonus_action;
  if (feature.rules().once_per_round == true && !is_among(use.features, feature.name))
    use.features.push_back(feature.name);
  // A charge holds for one attack, and cover for the turn.
  use.situations = action.situations;
  for (const auto& rider : feature.rules().riders) {
    if (rider.when && rider.when->situation) std::erase(use.situations, *rider.when->situation);
  }
  if (use != actor.turn_use.value_or(TurnUse{})) draft.emit(TurnUseSet{id, std::move(use)});
}

}  // namespace

Decision object(Draft& draft, const std::string& objection) {
  if (!draft.actor().is_dm()) return Rejection{Code::conflict, objection};
  draft.warn(objection);
  return {};
}

Decision check_able(Draft& draft, const Combatant& actor, const Feature& feature) {
  const Circumstances now{draft.rules(), draft.game(), actor};
  auto hindrance = find_modifier(now, ModifierKind::incapacitated);
  if (!hindrance) hindrance = find_modifier(now, ModifierKind::no_actions);
  if (!hindrance && feature.kind == FeatureKind::reaction)
    hindrance = find_modifier(now, ModifierKind::no_reactions);
  if (!hindrance && feature.kind == FeatureKind::bonus_action)
    hindrance = find_modifier(now, ModifierKind::no_bonus_actions);
  if (hindrance && feature.kind != FeatureKind::trait &&
      (!hindrance->is_secret || draft.actor().is_dm())) {
    if (auto allowed = object(
            draft, fmt::format("{} can't act ({})", draft.name_of(actor), hindrance->source));
        !allowed)
      return allowed;
  }
  if (actor.turn_use && is_among(actor.turn_use->features, feature.name))
    return object(draft, feature.name + " was already used this round");
  // The DM is warned as it is spent.
  if (draft.actor().is_dm() || has_use_left(draft.rules(), draft.game(), actor, feature)) return {};
  return reject(Code::conflict, "{} has no use left", feature.name);
}

ActionCost pay_for(Draft& draft, const ActionInProgress& action, const Feature& feature) {
  const auto before = draft.game().combatants.at(action.actor_id);
  std::vector<CombatantId> actors{action.actor_id};
  for (const auto& part : action.parts) {
    if (!is_among(actors, part.actor_id)) actors.push_back(part.actor_id);
    if (!action.casting && part.feature != feature.name)
      spend_use(draft, part.actor_id, part.feature);
  }
  const auto slot =
      action.casting ? pay_price(draft, action.actor_id, action.casting->price) : std::nullopt;
  for (const auto& id : actors) {
    spend_for(draft, id, feature);
    mark_turn(draft, id, action, feature);
  }
  const auto* owned =
      action.casting ? power_behind(draft.rules(), draft.game(), action.casting->cast) : nullptr;
  if (owned && owned->power.once_per_turn == true)
    mark_used_this_turn(draft, action.actor_id, action.casting->cast.spell);
  const auto& after = draft.combatant(action.actor_id);
  ActionCost cost{.reaction = after.reaction_used && !before->reaction_used,
                  .turn_use_before = before->turn_use.value_or(TurnUse{}),
                  .allowance_round = after.turns.value_or(TurnsTaken{}).allowance_round,
                  .slot = slot};
  for (const auto& [counter, spent] : after.uses_spent) {
    const auto was = before->uses_spent.find(counter);
    if (const int paid = spent - (was == before->uses_spent.end() ? 0 : was->second); paid > 0)
      cost.uses[counter] = paid;
  }
  return cost;
}

void refund(Draft& draft, const ActionInProgress& action) {
  const auto& id = action.actor_id;
  const auto& cost = action.cost;
  for (const auto& [counter, paid] : cost.uses) spend_use(draft, id, counter, -paid);
  if (cost.slot) change_slots(draft, id, *cost.slot, 1);
  for (const auto& [bearer_id, effect] : cost.effects) {
    if (draft.game().combatants.find(bearer_id)) std::ignore = put_effect(draft, bearer_id, effect);
  }
  // A turn that has started since has given the rest back already.
  if (draft.combatant(id).turns.value_or(TurnsTaken{}).allowance_round != cost.allowance_round)
    return;
  if (cost.reaction) draft.emit(ReactionSet{id, false});
  draft.emit(TurnUseSet{
      id, cost.turn_use_before == TurnUse{} ? std::nullopt : std::optional(cost.turn_use_before)});
}

void refund_slot(Draft& draft, const ActionInProgress& action) {
  const auto& price = action.casting->price;
  if (action.cost.slot) change_slots(draft, action.actor_id, *action.cost.slot, 1);
  if (price.slot && price.counter && action.cost.uses.contains(*price.counter))
    spend_use(draft, action.actor_id, *price.counter, -1);
}

// A hidden turn isn't counted apart, or players could tell.
bool was_used_this_turn(const Draft& draft, const Combatant& user, const std::string& name) {
  const auto& turn = draft.game().turn.shown;
  return turn && user.turn_use &&
         is_among(user.turn_use->once, UsedInTurn{name, {turn->round, turn->active_id}});
}

void mark_used_this_turn(Draft& draft, const CombatantId& id, const std::string& name) {
  const auto& turn = draft.game().turn.shown;
  if (!turn) return;
  const TurnStamp now{turn->round, turn->active_id};
  auto use = draft.combatant(id).turn_use.value_or(TurnUse{});
  std::erase_if(use.once,
                [&](const UsedInTurn& each) { return each.turn != now || each.name == name; });
  if (use.once.size() < limits::own_traits) use.once.push_back({name, now});
  draft.emit(TurnUseSet{id, std::move(use)});
}

bool can_pay(const Draft& draft, const Combatant& caster, const Price& price) {
  return has_means_for(draft.rules(), draft.game(), caster, price) &&
         has_use_left(draft.rules(), draft.game(), caster,
                      feature_behind(draft.game(), caster, price));
}

}  // namespace rk
