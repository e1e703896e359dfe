#include "core/rehearsal/policy.hpp"

#include "core/actions/modifiers.hpp"
#include "core/rehearsal/answers.hpp"

namespace rk::rehearsal {
namespace {

// A slot or a use is spent only for this much more than what is free.
constexpr double worth_spending = 1.25;

int toughness_of(const Combatant& combatant) {
  return combatant.hit_points->current + combatant.hit_points->temporary;
}

bool is_spent(const Combatant& actor, FeatureKind kind) {
  if (!actor.turn_use) return false;
  return (kind == FeatureKind::action && actor.turn_use->action) ||
         (kind == FeatureKind::bonus_action && actor.turn_use->bonus_action);
}

bool is_under(const Combatant& bearer, const Name& spell, const CombatantId& caster_id) {
  return std::ranges::any_of(bearer.effects, [&](const Effect& each) {
    return !each.is_anchor() && each.is_part_of(spell, caster_id);
  });
}

}  // namespace

std::vector<std::string> Policy::assumptions(Style style) {
  return {"There is no map: all can reach all, with no cover, surprise or opportunity attacks",
          "Everyone does what has the best expected damage, and keeps no slot or use for later",
          fmt::format("The party attacks the foe with the fewest hit points. Foes {}",
                      style.targeting == FoeTargeting::focus ? "do likewise"
                                                             : "each choose someone at random"),
          fmt::format("An area reaches {}% of the other side, rounded up, and no friend",
                      style.area_percent),
          "What a trait leaves to position, such as an ally near the target, holds if it helps",
          "Every reaction, smite, held die and legendary resistance is used when it is offered",
          "The party heals its fallen first. Nobody attacks the fallen, flees or escapes a grapple",
          "After a win the dying are saved. After a loss they roll their death saves to the end",
          "A defense that depends on the weapon holds, unless the damage is magical"};
}

const Combatant* Policy::if_able(const CombatantId& id) const {
  const auto* actor = box_.game().combatants.find(id);
  if (!actor || !is_standing(*actor)) return nullptr;
  if (actor->effects.empty()) return actor;
  const auto stops_it = [](const ActiveModifier& each) {
    const auto kind = each.modifier->kind;
    return kind == ModifierKind::incapacitated || kind == ModifierKind::no_actions;
  };
  return std::ranges::any_of(modifiers_on({box_.rules(), box_.game(), *actor}), stops_it) ? nullptr
                                                                                          : actor;
}

Policy::Targets Policy::targets_for(const Combatant& actor) const {
  Targets targets;
  for (const auto& each : box_.game().combatants) {
    if (each->opposes(actor) && is_standing(*each)) targets.push_back(each);
  }
  if (actor.side == Side::foe && style_.targeting == FoeTargeting::spread) {
    for (auto left = static_cast<int>(targets.size()); left > 1; --left)
      std::iter_swap(targets.begin() + left - 1, targets.begin() + box_.dice().roll(left) - 1);
  } else {
    std::ranges::sort(targets, {}, [](const auto& each) {
      return std::pair(toughness_of(*each), each->tie_rank);
    });
  }
  return targets;
}

std::size_t Policy::reach_of(const Tactic& tactic, std::size_t standing) const {
  const auto share = (standing * static_cast<std::size_t>(style_.area_percent) + 99) / 100;
  const auto most = static_cast<std::size_t>(std::max(1, tactic.most_targets));
  return std::min(most, tactic.aim == SpellAim::area ? share : standing);
}

bool Policy::may_use(const Tactic& tactic, const Combatant& actor) const {
  if (is_spent(actor, tactic.kind) || (tactic.is_levelled_spell && has_cast_levelled_spell_))
    return false;
  // A second weapon, or a flurry, follows only an attack with the first.
  const bool follows_an_attack = tactic.kind == FeatureKind::bonus_action && !tactic.price &&
                                 !tactic.casting && !actor.stat_block_id;
  return !(follows_an_attack && has_cast_as_action_) && tactic.is_ready(box_, actor);
}

bool Policy::use(const Tactic& tactic, const CombatantId& id, CombatantIds target_ids) {
  if (!carry_out(box_, tactic.use, id, std::move(target_ids))) return false;
  has_cast_levelled_spell_ = has_cast_levelled_spell_ || tactic.is_levelled_spell;
  if (tactic.kind == FeatureKind::action) has_cast_as_action_ = tactic.price || tactic.casting;
  return true;
}

std::vector<Policy::Prospect> Policy::prospects_of(Playbook& book, FeatureKind kind,
                                                   const Targets& targets) const {
  int all_hit_points = 0;
  for (const auto& target : targets) all_hit_points += toughness_of(*target);
  std::vector<const std::vector<Yield>*> yields;  // for each target that any tactic has reached
  const auto damage_to = [&](std::size_t place, std::size_t attack) {
    const auto& target = *targets[place];
    if (place == yields.size()) yields.push_back(&playbooks_.yields_of(box_, book, target));
    const bool moves_on = book.attacks[attack].attacks_several_times;
    return (*yields[place])[attack].up_to(moves_on ? all_hit_points : toughness_of(target));
  };

  std::vector<Prospect> prospects;
  for (std::size_t attack = 0; attack < book.attacks.size(); ++attack) {
    const auto& tactic = book.attacks[attack];
    if (tactic.kind != kind) continue;
    double worth = 0;
    for (std::size_t place = 0; place < reach_of(tactic, targets.size()); ++place)
      worth += damage_to(place, attack);
    if (tactic.is_limited()) worth /= worth_spending;
    if (worth > 0) prospects.push_back({worth, &tactic});
  }
  // Of equals the earlier, which has the lower slot.
  std::ranges::sort(prospects, {},
                    [](const Prospect& each) { return std::pair(-each.worth, each.tactic); });
  return prospects;
}

void Policy::attack(const CombatantId& id, FeatureKind kind) {
  const auto* actor = if_able(id);
  if (!actor || is_spent(*actor, kind)) return;
  auto& book = playbooks_.of(box_, *actor);
  if (std::ranges::count(book.attacks, kind, &Tactic::kind) == 0) return;
  const auto targets = targets_for(*actor);
  for (const auto& [worth, tactic] : prospects_of(book, kind, targets)) {
    if (!may_use(*tactic, *actor)) continue;
    CombatantIds ids;
    for (std::size_t place = 0; place < reach_of(*tactic, targets.size()); ++place)
      ids.push_back(targets[place]->id);
    if (use(*tactic, id, tactic->aim == SpellAim::self ? CombatantIds{id} : std::move(ids)))
      return aim_leftovers(id);
  }
}

void Policy::aim_leftovers(const CombatantId& id) {
  const auto has_leftovers = [&](const Shared<ActionInProgress>& action) {
    return action->actor_id == id && !action->is_done() && !action->can_go_on();
  };
  for (int left = limits::attacks_per_action; left > 0; --left) {
    const auto action = std::ranges::find_if(box_.game().actions, has_leftovers);
    if (action == box_.game().actions.end()) return;
    AimAgain aim{(*action)->id};
    const auto* actor = if_able(id);
    if (const auto targets = actor ? targets_for(*actor) : Targets(); !targets.empty())
      aim.target_ids = {targets.front()->id};
    if (!box_.play(aim)) return;
    answer_prompts(box_);
  }
}

bool Policy::can_heal_quickly(const Combatant& healer) const {
  if (healer.side == Side::foe || !if_able(healer.id)) return false;
  return std::ranges::any_of(playbooks_.of(box_, healer).heals, [&](const Tactic& heal) {
    return heal.kind == FeatureKind::bonus_action && heal.aim != SpellAim::self &&
           heal.is_ready(box_, healer);
  });
}

// Nobody gives up an action for it while a friend can do it with a bonus action.
void Policy::raise_the_fallen(const CombatantId& id) {
  const auto* actor = if_able(id);
  if (!actor || actor->side == Side::foe) return;
  const auto& all = box_.game().combatants;
  const auto fallen = std::ranges::find_if(
      all, [](const auto& each) { return each->death_saves && !each->is_dead(); });
  if (fallen == all.end()) return;
  for (const auto& heal : playbooks_.of(box_, *actor).heals) {
    if (heal.kind == FeatureKind::action &&
        std::ranges::any_of(all, [&](const auto& each) { return can_heal_quickly(*each); }))
      return;
    if (heal.aim != SpellAim::self && may_use(heal, *actor) && use(heal, id, {(*fallen)->id}))
      return;
  }
}

// Only with what takes nothing from its attacks, or from its friends.
void Policy::mend_self(const CombatantId& id) {
  const auto* actor = if_able(id);
  if (!actor || actor->hit_points->status() != HpStatus::bloodied) return;
  for (const auto& heal : playbooks_.of(box_, *actor).heals) {
    if (heal.aim == SpellAim::self && heal.kind == FeatureKind::bonus_action &&
        may_use(heal, *actor) && use(heal, id, {id}))
      return;
  }
}

void Policy::boost(const CombatantId& id) {
  const auto* actor = if_able(id);
  if (!actor || is_spent(*actor, FeatureKind::action)) return;
  for (const auto& [tactic, is_on_target] : playbooks_.of(box_, *actor).boosts) {
    const auto targets = targets_for(*actor);
    if (targets.empty()) return;
    const auto& bearer = is_on_target ? *targets.front() : *actor;
    if (is_under(bearer, tactic.use.action, id) || is_spent(*actor, tactic.kind)) continue;
    const bool can_move_it = is_on_target && find_anchor(*actor, tactic.use.action);
    if (can_move_it ? carry_out(box_, {.action = tactic.use.action, .again = true}, id, {bearer.id})
                    : may_use(tactic, *actor) && use(tactic, id, {bearer.id}))
      return;
  }
}

bool Policy::surge(const CombatantId& id) {
  const auto* actor = if_able(id);
  if (!actor || !is_spent(*actor, FeatureKind::action)) return false;
  return std::ranges::any_of(playbooks_.of(box_, *actor).surges, [&](const Tactic& each) {
    return may_use(each, *actor) && !targets_for(*actor).empty() && use(each, id, {id});
  });
}

void Policy::stand_up(const Combatant& actor) {
  if (has_condition(actor, Condition::prone) && !has_condition(actor, Condition::grappled) &&
      !has_condition(actor, Condition::restrained))
    std::ignore = box_.play(ToggleCondition{actor.id, Condition::prone, false});
}

void Policy::act(const CombatantId& id) {
  const auto saves = box_.game().combatants.at(id)->death_saves;
  if (saves && !saves->outcome) std::ignore = box_.play(RollDeathSave{id});
  const auto* actor = if_able(id);
  if (!actor) return;
  stand_up(*actor);
  raise_the_fallen(id);
  boost(id);
  attack(id, FeatureKind::action);
  if (surge(id)) attack(id, FeatureKind::action);
  mend_self(id);
  attack(id, FeatureKind::bonus_action);
}

void Policy::take_turn(const CombatantId& id) {
  has_cast_levelled_spell_ = has_cast_as_action_ = false;
  if (const auto owner_id = box_.game().combatants.at(id)->lair_of)
    return attack(*owner_id, FeatureKind::lair_action);
  act(id);
  has_cast_levelled_spell_ = false;
  std::vector<CombatantId> legends;
  for (const auto& each : box_.game().combatants) {
    const auto* creature = each->id == id ? nullptr : box_.game().creature_of(*each);
    if (creature && creature->legendary_actions) legends.push_back(each->id);
  }
  for (const auto& legend : legends) attack(legend, FeatureKind::legendary_action);
}

}  // namespace rk::rehearsal
