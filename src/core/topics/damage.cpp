#include "core/topics/damage.hpp"

#include <algorithm>

#include "core/actions/modifiers.hpp"
#include "core/topics/aftermath.hpp"
#include "core/topics/draft.hpp"
#include "core/topics/figures.hpp"
#include "core/topics/protections.hpp"
#include "core/topics/report.hpp"
#include "core/topics/shapes.hpp"
#include "core/topics/triggers.hpp"
#include "core/types/enum_names.hpp"
#include "core/vocabulary/look_up.hpp"

namespace rk {
namespace {

std::vector<DamageType> in_order(std::vector<DamageType> types,
                                 const std::vector<DamageType>& more = {}) {
  types.insert(types.end(), more.begin(), more.end());
  std::ranges::sort(types);
  types.erase(std::unique(types.begin(), types.end()), types.end());
  return types;
}

Defenses combined(const Defenses& one, const Defenses& other) {
  return {in_order(one.resistances, other.resistances), in_order(one.immunities, other.immunities),
          in_order(one.vulnerabilities, other.vulnerabilities)};
}

const ConditionalDefense* conditional_defense_of(const Game& game, const Combatant& target) {
  const auto* creature =
      target.defenses || !game.rules().has_stat_block_defenses ? nullptr : game.creature_of(target);
  return creature && creature->conditional_defense ? &*creature->conditional_defense : nullptr;
}

bool has_a_type_of(const DamageParts& parts, const DamageTypes& types) {
  return std::ranges::any_of(parts,
                             [&](const DamagePart& part) { return is_among(types, part.type); });
}

bool stays_up(Draft& draft, const Combatant& target, const Blow& blow, int amount) {
  const auto fortitude =
      find_modifier({draft.rules(), draft.game(), target}, ModifierKind::fortitude);
  if (!fortitude || blow.critical || has_a_type_of(blow.parts, fortitude->modifier->damage_types))
    return false;
  const int dc = flat_amount_of(*fortitude->modifier) + amount;
  const std::string label(fortitude->source);
  const auto rolled = roll_test(
      draft, target.id, {D20Test::save, Ability::CON, save_modifier(draft, target, Ability::CON)});
  announce(draft, target, record_of(RollKind::save, label, rolled));
  return rolled.roll.total >= dc && !rolled.fails;
}

std::vector<ActiveModifier> modifiers_against(const Draft& draft, const Combatant& target,
                                              const Blow& blow) {
  return modifiers_on({.rules = draft.rules(),
                       .game = draft.game(),
                       .self = target,
                       .is_magical = blow.is_magical});
}

int absorbed_by(const ActiveModifier* absorption, const DamageParts& parts) {
  int total = 0;
  for (const auto& part : parts) {
    if (absorption && is_among(absorption->modifier->damage_types, part.type)) total += part.amount;
  }
  return total;
}

void drain(Draft& draft, const CombatantId& id, const Blow& blow, const Defenses& defenses) {
  auto parts = blow.parts;
  std::erase_if(parts, [&](const DamagePart& part) {
    return blow.drain->type && part.type != blow.drain->type;
  });
  const int amount = damage_after(defenses, parts);
  if (blow.drain->lowers_max_hp == true) lower_max_hp(draft, id, amount);
  if (blow.drain->heals_actor == true && blow.source_id &&
      draft.game().combatants.find(*blow.source_id))
    heal(draft, *blow.source_id, blow.drain->by_half == true ? amount / 2 : amount);
}

DamageApplied record_of(const Combatant& target, const Blow& blow, int amount, int hp_after) {
  const auto types = merged_by_type(blow.parts);
  const int rolled = total_of(blow.parts);
  return {.combatant_id = target.id,
          .amount = amount,
          .before_defenses = rolled == amount ? std::nullopt : std::optional(rolled),
          .damage_type = types.size() == 1 ? types.front().type : std::nullopt,
          .source_id = blow.source_id == target.id ? std::nullopt : blow.source_id,
          .temp_hp_after = std::max(0, target.hit_points->temporary - amount),
          .hp_after = std::max(0, hp_after)};
}

// Temporary hit points are lost first, and then another shape's. Returns whether it is at 0 HP.
bool lose_hit_points(Draft& draft, const Combatant& target, const Blow& blow, int amount) {
  const auto [current, max, temporary] = *target.hit_points;
  int left = current - std::max(0, amount - temporary);
  if (left <= 0 && target.own_shape && (*target.own_shape)->rule == ShapeRule::own_hit_points) {
    Blow share = blow;
    share.parts = {{amount + left, blow.parts.front().type}};
    draft.emit(record_of(target, share, amount + left, 0));
    drop_shape(draft, target.id);
    const auto own = draft.game().combatants.at(target.id);
    share.parts.front().amount = -left;
    return left < 0 && own->hit_points && !own->own_shape &&
           lose_hit_points(draft, *own, share, -left);
  }
  if (left <= 0 && current > 0 &&
      (spend_death_ward(draft, target.id) || stays_up(draft, target, blow, amount)))
    left = 1;
  draft.emit(record_of(target, blow, amount, left));
  if (amount == 0) return false;
  if (target.own_shape && has_worn_out_shape(draft.combatant(target.id)))
    drop_shape(draft, target.id);
  if (left > 0) return false;
  suffer_at_zero(draft, target, -left, blow.critical);
  settle_life(draft, target.id);
  return true;
}

void end_effects_by_damage(Draft& draft, const Combatant& target, const Blow& blow) {
  const auto ends = [&](const Effect& effect) {
    const auto& rules = effect.its_rules();
    if (rules.ends_on_harm_by_source != true || !effect.source_id || !blow.source_id)
      return rules.ends_on_damage == true;
    const auto* source = draft.game().combatants.find(*effect.source_id);
    const auto* attacker = draft.game().combatants.find(*blow.source_id);
    return rules.ends_on_damage == true || (source && attacker && !source->opposes(*attacker));
  };
  if (std::ranges::none_of(target.effects, ends)) return;
  end_effects_on(draft, target.id, ends);
}

void take_damage(Draft& draft, const Combatant& target, const Blow& blow, int amount) {
  const bool is_at_zero = lose_hit_points(draft, target, blow, amount);
  if (amount == 0) return;
  if (!is_at_zero) test_concentration(draft, target.id, amount);
  end_effects_by_damage(draft, target, blow);
  fire_triggers(draft, {Moment::damaged, target.id, blow.source_id, &blow.parts});
  if (is_at_zero && !target.is_down())
    fire_triggers(draft, {Moment::falls, target.id, blow.source_id});
}

void share_damage(Draft& draft, const CombatantId& partner_id, int amount) {
  const auto* found = draft.game().combatants.find(partner_id);
  if (!found || !found->hit_points || found->is_down()) return;
  const auto partner = draft.game().combatants.at(partner_id);
  take_damage(draft, *partner, {.parts = {{amount}}}, amount);
}

}  // namespace

Result<std::optional<CombatantId>> source_of_damage(const Draft& draft,
                                                    const std::optional<CombatantId>& named) {
  if (named) {
    if (const auto found = draft.find_combatant(*named); !found)
      return found.error().about("sourceId");
    return named;
  }
  const auto& turn = draft.game().turn.actual;
  return turn ? std::optional(turn->active_id) : std::nullopt;
}

int damage_taken_from(const Draft& draft, const Combatant& target, const Blow& blow) {
  const auto modifiers = modifiers_against(draft, target, blow);
  return damage_after(defenses_with(draft.game().defenses_of(target), modifiers), blow.parts);
}

Decision strike(Draft& draft, const CombatantId& id, const Blow& blow,
                std::optional<bool> defense_holds) {
  const Shared<Combatant> target = draft.game().combatants.at(id);
  if (!target->hit_points) {
    draft.warn_about(id, has_no_hit_points(draft, *target).message);
    return {};
  }
  const auto modifiers = modifiers_against(draft, *target, blow);
  const auto defenses = defenses_with(draft.game().defenses_of(*target), modifiers);
  const int absorbed = absorbed_by(first_of(modifiers, ModifierKind::absorption), blow.parts);
  const auto* bond = first_of(modifiers, ModifierKind::shared_damage);
  const auto partner_id = bond && bond->effect ? bond->effect->source_id : std::nullopt;
  int amount = damage_after(defenses, blow.parts);
  if (const auto* conditional = conditional_defense_of(draft.game(), *target)) {
    const int if_it_holds = damage_after(combined(defenses, conditional->defenses), blow.parts);
    if (if_it_holds != amount && !defense_holds) {
      const auto question =
          fmt::format("{} damage becomes {} if {}", amount, if_it_holds, conditional->when);
      return ask(draft, id,
                 {.kind = PromptKind::defense, .label = question, .blow = blow, .dm_only = true});
    }
    if (defense_holds == true) amount = if_it_holds;
  }
  if (const auto* reduction = first_of(modifiers, ModifierKind::reduction); reduction && amount > 0)
    amount = std::min(amount, damage_after(defenses, reduced(draft, id, blow.parts, *reduction)));
  take_damage(draft, *target, blow, amount);
  if (partner_id && partner_id != id && amount > 0) share_damage(draft, *partner_id, amount);
  if (absorbed > 0) heal(draft, id, absorbed);
  if (blow.drain) drain(draft, id, blow, defenses);
  return {};
}

Decision decide(Draft& draft, const Combatant& target, const ApplyDamage& command) {
  if (!target.hit_points) return has_no_hit_points(draft, target);
  return strike(draft, target.id,
                {.parts = {{command.amount.value, command.damage_type}},
                 .source_id = *source_of_damage(draft, std::nullopt),
                 .critical = command.critical == true});
}

Decision decide(Draft& draft, const DealDamage& command) {
  const auto targets = draft.find_combatants(command.combatant_ids);
  if (!targets) return targets.error();
  const auto source = source_of_damage(draft, command.source_id);
  if (!source) return source.error();
  if (command.damage.empty()) return invalid("damage", "must hold at least one amount");

  const Blow blow{command.damage, *source, command.critical == true};
  for (const auto& id : *targets) {
    if (auto struck = strike(draft, id, blow); !struck) return struck;
  }
  return {};
}

Decision decide(Draft& draft, const Combatant& target, const SetDefenses& command) {
  Defenses defenses{in_order(command.resistances), in_order(command.immunities),
                    in_order(command.vulnerabilities)};
  if (defenses == target.defenses) return {};
  if (const auto& was = command.was) {
    const std::optional seen =
        combined({was->resistances, was->immunities, was->vulnerabilities}, {});
    if (auto same = check_unchanged(seen, combined(draft.game().defenses_of(target), {}),
                                    "The defenses have");
        !same)
      return same;
  }
  return draft.emit(DefensesSet{target.id, std::move(defenses)});
}

void evolve(Combatant& combatant, const DamageApplied& event) {
  if (!combatant.hit_points) return;
  combatant.hit_points->temporary = event.temp_hp_after;
  combatant.hit_points->current = event.hp_after;
}

void evolve(Combatant& combatant, const DefensesSet& event) { combatant.defenses = event.defenses; }

void report(Reporter& viewer, const DamageApplied& event) {
  const auto seen = viewer.sighting(event.combatant_id);
  if (!seen) return;
  const auto amount = seen->if_hp_is_exact(event.amount);
  // A source that went missing would tell players that a hidden combatant is acting.
  const auto source = viewer.is_dm() ? event.source_id : std::nullopt;
  std::string words = amount ? fmt::format("{} ", *amount) : "";
  if (event.damage_type) words.append(name_of(*event.damage_type)).append(" ");
  words += "damage";
  if (event.before_defenses && viewer.controls(event.combatant_id)) {
    words += fmt::format(" ({} before defenses)", *event.before_defenses);
  }
  viewer.tell(seen::DamageApplied{event.combatant_id, amount, event.damage_type, source},
              "{} takes {}", seen->after.name, words);
  viewer.tell_band_of(event.combatant_id, *seen);
}

void report(Reporter& viewer, const DefensesSet& event) {
  if (const auto name = viewer.name_if_controlled(event.combatant_id)) {
    viewer.tell(seen::DefensesSet{event.combatant_id}, "{}'s defenses are changed", *name);
  }
}

}  // namespace rk
