#include "core/topics/spell_aiming.hpp"

#include <tuple>

#include "core/actions/known_spells.hpp"
#include "core/actions/modifiers.hpp"
#include "core/actions/repertoire.hpp"
#include "core/actions/situations.hpp"
#include "core/actions/spell_figures.hpp"
#include "core/table/party.hpp"
#include "core/topics/action_costs.hpp"
#include "core/topics/aiming.hpp"
#include "core/topics/draft.hpp"
#include "core/topics/lasting_spells.hpp"
#include "core/topics/reactions.hpp"
#include "core/topics/summons.hpp"
#include "core/vocabulary/look_up.hpp"
#include "core/vocabulary/name_match.hpp"

namespace rk {
namespace {

// The one spell of a feature that does nothing else.
const Name* lone_spell_of(const Feature& feature) {
  const auto& casts = feature.rules().casts;
  return only_casts(feature) && casts->spells.size() == 1 ? &casts->spells.front().name : nullptr;
}

std::vector<KnownSpell> ways_to_cast(const Draft& draft, const Combatant& caster,
                                     const UseAction& command) {
  std::string name = command.action;
  std::optional<std::string> through = command.feature;
  const auto feature = find_action(draft.rules(), draft.game(), caster, name);
  if (const auto* lone = feature ? lone_spell_of(*feature) : nullptr;
      lone && !is_same_name(*lone, name)) {
    name = *lone;
    through = feature->name;
  }
  auto ways = spells_of(draft.rules(), draft.game(), caster, [&](const Spell& spell) {
    return is_same_name(spell.name, name) && spell_key(spell.name) == spell_key(name);
  });
  if (through)
    std::erase_if(ways, [&](const KnownSpell& way) {
      return !is_same_name(way.price.feature.value_or(""), *through);
    });
  return ways;
}

// Where a stat block gives it several times: at the level asked for, with a use left, and not as a
// legendary action.
const KnownSpell& best_of(const Draft& draft, const Combatant& caster,
                          const std::vector<KnownSpell>& ways, std::optional<SpellLevel> level) {
  return *std::ranges::min_element(ways, {}, [&](const KnownSpell& way) {
    return std::tuple(level && !is_among(way.levels, level->value),
                      !can_pay(draft, caster, way.price_at(level.value_or(way.cast.level))),
                      way.price.kind == FeatureKind::legendary_action);
  });
}

Rejection lacks_spell(const Draft& draft, const Combatant& caster, const UseAction& command) {
  const auto* name = command.action.c_str();
  if (command.feature)
    return reject(Code::not_found, "{} doesn't cast {} through {}", draft.name_of(caster), name,
                  command.feature->c_str())
        .about("feature");
  return reject(Code::not_found, "{} hasn't prepared {}, or doesn't know it", draft.name_of(caster),
                name)
      .about("action");
}

Result<int> form_named(const Spell& spell, const std::optional<Name>& option, int otherwise) {
  if (!option) return otherwise;
  std::vector<Name> names;
  for (int index = 0; const auto& form : spell.forms) {
    if (form.name && is_same_name(*form.name, *option)) return index;
    if (form.name) names.push_back(*form.name);
    ++index;
  }
  return invalid("option", "can't be \"{}\" for {}: {}", option->c_str(), spell.name.c_str(),
                 listed(names));
}

Result<Casting> price_casting(Draft& draft, const Combatant& caster, const KnownSpell& known,
                              const UseAction& command) {
  const auto& spell = *known.spell;
  const auto* name = spell.name.c_str();
  Casting casting{.cast = known.cast, .price = known.price, .is_ritual = command.ritual == true};
  if (casting.is_ritual && !known.can_be_ritual)
    return invalid("ritual", "can't be how {} casts {}", draft.name_of(caster), name);
  if (known.only_as_ritual && !casting.is_ritual)
    return reject(Code::conflict, "{} isn't prepared, so it can only be cast as a ritual", name)
        .about("action");
  if (casting.is_ritual) {
    casting.cast.level = spell.level;
    casting.price = {.kind = known.price.kind};
  }
  const int level = command.slot_level.value_or(casting.cast.level);
  if (level < spell.level)
    return invalid("slotLevel", "must be at least {} for {}", spell.level.value, name);
  if (level != casting.cast.level) {
    if (spell.level == 0) return invalid("slotLevel", "must be 0, since {} is a cantrip", name);
    if (!casting.price.slot)
      return invalid("slotLevel", "must be {}, since this casting of {} takes no slot",
                     casting.cast.level, name);
    casting.cast.level = level;
    casting.price = known.price_at(level);
  }
  // The DM is warned as it is spent.
  if (draft.actor().is_dm() || has_means_for(draft.rules(), draft.game(), caster, casting.price))
    return casting;
  if (const auto& price = casting.price; price.uses > 1)
    return reject(Code::conflict, "{} takes {} of {}, and fewer are left", name, *price.uses,
                  price.counter.value_or(""));
  if (!casting.price.slot) return reject(Code::conflict, "{} has no use left", name);
  return reject(Code::conflict, "{} has no slot of level {} left", draft.name_of(caster), level)
      .about("slotLevel");
}

Decision check_can_cast(Draft& draft, const Combatant& caster, const Spell& spell) {
  const Circumstances now{draft.rules(), draft.game(), caster};
  auto hindrance = find_modifier(now, ModifierKind::no_spells);
  if (!hindrance && spell.components.value_or("").find('V') != std::string::npos)
    hindrance = find_modifier(now, ModifierKind::no_verbal_spells);
  if (!hindrance || (hindrance->is_secret && !draft.actor().is_dm())) return {};
  return object(draft, fmt::format("{} can't cast {} ({})", draft.name_of(caster),
                                   spell.name.c_str(), hindrance->source));
}

Decision choose_weapon(const Draft& draft, const Combatant& caster, const UseAction& command,
                       CastSpell& spell) {
  if (std::ranges::count(spell.form().steps, true, &SpellStep::with_weapon) == 0)
    return command.attacks.empty()
               ? Decision()
               : invalid("attacks", "must be empty, since {} takes no weapon", spell.cast.spell);
  std::vector<Name> names;
  for (const auto& [name, weapon] : weapons_for_spells(draft.rules(), draft.game(), caster.id)) {
    names.emplace_back(name);
    if (!spell.cast.weapon &&
        (command.attacks.empty() || is_same_name(command.attacks.front(), name)))
      spell.cast.weapon = weapon;
  }
  if (spell.cast.weapon || command.attacks.empty()) return {};
  return invalid("attacks[0]", "can't be \"{}\": {}", command.attacks.front().c_str(),
                 listed(names));
}

// So that nothing is spent on a slot that would be lost.
Decision check_room_for_slot(Draft& draft, const Combatant& user, const CastSpell& power) {
  for (const auto& step : power.form().steps) {
    if (!step.boon || step.boon->kind != BoonKind::slot) continue;
    const int level = average_of(power.dice_of(step.boon->amount).value_or(DiceText("0")));
    const auto& spent = draft.game().characters.at(user.id)->slots_spent;
    if (const auto* count = row_for_level(spent, level); !count || *count == 0)
      return reject(Code::conflict, "{} has spent no slot of level {}", draft.name_of(user), level);
  }
  return {};
}

// Its form says what it costs.
Decision price_power(Draft& draft, const Combatant& user, KnownSpell& known,
                     const UseAction& command) {
  const auto& owned = *power_behind(draft.rules(), draft.game(), known.cast);
  const CastSpell power{known.spell, known.cast};
  const auto& name = known.cast.spell;
  if (auto room = check_room_for_slot(draft, user, power); !room) return room;
  if (owned.power.once_per_turn == true && was_used_this_turn(draft, user, name)) {
    if (auto allowed = object(draft, name + " was already used this turn"); !allowed)
      return allowed;
  }
  if (!known.price.uses) return {};
  known.price.uses = owned.cost_of(known.cast.form);
  const auto has_boon = [](const SpellStep& step) { return step.boon.has_value(); };
  if (known.price.uses != 0 || std::ranges::none_of(power.form().steps, has_boon)) return {};
  if (command.amount.value_or(0) == 0)
    return invalid("amount", "must say how much of {} to use", name);
  known.price.uses = command.amount;
  return {};
}

Result<Casting> cast_anew(Draft& draft, const Combatant& caster, KnownSpell known,
                          const UseAction& command) {
  const auto form = form_named(*known.spell, command.option, 0);
  if (!form) return form.error();
  known.cast.form = *form;
  const auto allowed = known.cast.power_of ? price_power(draft, caster, known, command)
                                           : check_can_cast(draft, caster, *known.spell);
  if (!allowed) return allowed.error();
  auto casting = price_casting(draft, caster, known, command);
  if (!casting) return casting;
  CastSpell spell{known.spell, casting->cast};
  if (const auto armed = choose_weapon(draft, caster, command, spell); !armed) return armed.error();
  casting->cast = spell.cast;
  return casting;
}

Result<Casting> cast_again(const Draft& draft, const SpellTie& tie, const UseAction& command) {
  const auto spell = look_up(draft.rules(), draft.game(), tie.cast);
  if (!spell || !spell->form().again)
    return reject(Code::conflict, "{} has been changed since it was cast", tie.cast.spell);
  Casting casting{.cast = tie.cast, .price = {.kind = spell->form().again->kind}, .is_again = true};
  if (spell->form().again->picks_form != true) return casting;
  const auto form = form_named(*spell->spell, command.option, tie.cast.form);
  if (!form) return form.error();
  casting.cast.form = *form;
  if (CastSpell{spell->spell, casting.cast}.form().again) return casting;
  return invalid("option", "can't be used again");
}

const SpellTie* tie_to_use_again(const Combatant& caster, const UseAction& command) {
  const auto* anchor = find_anchor(caster, command.action);
  const bool is_wanted = command.again.value_or(!command.slot_level && !command.feature);
  return is_wanted && anchor && (*anchor->spell)->again_kind ? &**anchor->spell : nullptr;
}

// How one use of a spell is aimed, and what it runs.
struct Plan {
  SpellAim aim = SpellAim::self;
  int most = 0;
  Few<StepIndex> steps;
};

Plan plan_of(const CastSpell& spell, bool is_again) {
  const auto& form = spell.form();
  if (!is_again) return {form.aim, spell.most_targets(form.aim, form.count), spell.first_steps()};
  return {form.again->aim, spell.most_targets(form.again->aim, form.again->count),
          form.again->steps};
}

Result<std::vector<CombatantId>> targets_for(const Draft& draft, const Combatant& caster,
                                             const Plan& plan, const CombatantIds& named,
                                             const std::string& spell) {
  std::vector<CombatantId> ids;
  for (std::size_t place = 0; place < named.size(); ++place) {
    const auto path = fmt::format("targetIds[{}]", place);
    const auto target = draft.find_combatant(named[place]);
    if (!target) return target.error().about(path);
    if ((*target)->lair_of) return invalid(path, "is a lair, which is no creature");
    if (plan.aim == SpellAim::projectiles || !is_among(ids, named[place]))
      ids.push_back(named[place]);
  }
  if (plan.aim == SpellAim::self) {
    if (ids.empty() || ids == std::vector{caster.id}) return std::vector{caster.id};
    return invalid("targetIds", "must be empty, since {} takes no target", spell);
  }
  if (std::ssize(ids) > plan.most)
    return invalid("targetIds", "may name at most {} for {} at this level", plan.most, spell);
  if (ids.empty() && plan.aim != SpellAim::area && !plan.steps.empty())
    return invalid("targetIds", "must name at least one target");
  if (plan.aim == SpellAim::projectiles && !ids.empty())
    ids.resize(static_cast<std::size_t>(plan.most), CombatantId(ids.back()));
  return ids;
}

// Step by step, so that those in one area share each roll of damage.
Decision lay_out_parts(Draft& draft, ActionInProgress& action, const CastSpell& spell,
                       const Plan& plan, const UseAction& command) {
  CombatantIds target_ids;
  for (const auto index : plan.steps) {
    const auto& all = action.casting->target_ids;
    for (const auto& id : all) {
      action.parts.push_back({.actor_id = action.actor_id, .feature = action.name, .step = index});
      target_ids.push_back(id);
      if (spell.step(index).first_target_only == true) break;
    }
  }
  if (std::ssize(action.parts) > limits::combatants)
    return invalid("targetIds", "are too many for {}", action.name);
  if (action.parts.empty())
    return command.rolls.empty() ? Decision()
                                 : invalid("rolls", "must be empty, as there is no attack roll");
  std::vector<ActionPart*> parts;
  parts.reserve(action.parts.size());
  for (auto& part : action.parts) parts.push_back(&part);
  return aim_parts(draft, action, parts, target_ids, command.rolls);
}

Decision check_typed(const CastSpell& spell, const Plan& plan, const UseAction& command) {
  const auto any_step = [&](auto has) {
    return std::ranges::any_of(plan.steps, [&](StepIndex index) { return has(spell.step(index)); });
  };
  if (command.damage && !any_step(deals_damage))
    return invalid("damage", "must be left out, since {} deals none now", spell.cast.spell);
  const auto is_rolled = [](const SpellStep& step) {
    return step.boon && step.boon->kind != BoonKind::slot && step.boon->kind != BoonKind::uses;
  };
  if (command.amount && !any_step(is_rolled))
    return invalid("amount", "must be left out, since {} rolls no healing or its like",
                   spell.cast.spell);
  return {};
}

// A smite that is cast after the hit is as critical as the hit was.
void follow_last_hit(const Draft& draft, ActionInProgress& smite) {
  for (const auto& earlier : draft.game().actions) {
    for (const auto& hit : earlier->parts) {
      if (hit.actor_id != smite.actor_id || !hit.is_applied || !hit.hits()) continue;
      for (auto& part : smite.parts) {
        if (part.target_id != hit.target_id) continue;
        part.doubles_dice = hit.outcome == PartOutcome::critical;
        if (hit.damage && !hit.damage->empty())
          smite.casting->cast.weapon = {.damage = {DiceText("0"), hit.damage->front().type}};
      }
    }
  }
}

}  // namespace

bool names_a_spell(const Draft& draft, const Combatant& actor, const UseAction& command) {
  if (!draft.game().rules().has_spells) return false;
  if (command.feature || find_anchor(actor, command.action)) return true;
  if (const auto feature = find_action(draft.rules(), draft.game(), actor, command.action))
    return only_casts(*feature) && !ways_to_cast(draft, actor, command).empty();
  const auto* spell = find_spell(draft.rules(), draft.game(), command.action, Edition::of_2024);
  return (spell && (*spell)->is_secret != true) || !ways_to_cast(draft, actor, command).empty();
}

Result<ActionInProgress> aim_spell(Draft& draft, const Combatant& caster,
                                   const UseAction& command) {
  const auto* tie = tie_to_use_again(caster, command);
  if (!tie && command.again == true)
    return reject(Code::conflict, "{} has no {} to use again", draft.name_of(caster),
                  command.action.c_str())
        .about("again");
  const auto ways = tie ? std::vector<KnownSpell>() : ways_to_cast(draft, caster, command);
  if (!tie && ways.empty()) return lacks_spell(draft, caster, command);
  const auto* known = tie ? nullptr : &best_of(draft, caster, ways, command.slot_level);
  auto casting =
      known ? cast_anew(draft, caster, *known, command) : cast_again(draft, *tie, command);
  if (!casting) return casting.error();

  const auto spell = *look_up(draft.rules(), draft.game(), casting->cast);
  auto plan = plan_of(spell, casting->is_again);
  if (known && known->on_self) plan.aim = SpellAim::self;
  auto target_ids = targets_for(draft, caster, plan, command.target_ids, spell.cast.spell);
  if (!target_ids) return target_ids.error();
  casting->target_ids = std::move(*target_ids);
  casting->typed_boon = command.amount;
  if (const auto typed = check_typed(spell, plan, command); !typed) return typed.error();
  if (const auto chosen = choose_creatures(draft, spell, command, *casting); !chosen)
    return chosen.error();
  if (spell.spell->trigger == SpellTrigger::sees_spell && !casting->target_ids.empty())
    casting->answered_id = casting_to_counter(draft, caster, casting->target_ids.front());
  auto situations = situations_in(caster, command, spell.cast.spell, [&] {
    return situations_for(draft.rules(), draft.game(), caster, *spell.spell);
  });
  if (!situations) return situations.error();

  ActionInProgress action{.actor_id = caster.id,
                          .name = spell.cast.spell,
                          .situations = std::move(*situations),
                          .mode = command.mode,
                          .typed_damage = command.damage,
                          .casting = std::move(*casting)};
  if (const auto aimed = lay_out_parts(draft, action, spell, plan, command); !aimed)
    return aimed.error();
  if (spell.spell->rides_on_a_hit() && known) follow_last_hit(draft, action);
  return action;
}

Result<std::vector<Casting>> choose_smites(Draft& draft, const Combatant& caster,
                                           UseAction& command) {
  std::vector<Casting> smites;
  if (!command.with || command.with->empty()) return smites;
  for (const auto& known : spells_of(draft.rules(), draft.game(), caster, &Spell::rides_on_a_hit)) {
    const auto is_it = [&](const Name& name) { return is_same_name(name, known.cast.spell); };
    // One that is a situation too is part of the hit's own damage.
    if (has_situation(draft.rules(), draft.game(), caster, known.cast.spell) ||
        std::erase_if(*command.with, is_it) == 0)
      continue;
    auto casting = cast_as_offered(draft, caster, known.cast.spell,
                                   known.spell->level > 0 ? command.slot_level : std::nullopt);
    if (!casting) return casting.error();
    smites.push_back(std::move(*casting));
  }
  return smites;
}

Result<Casting> cast_as_offered(Draft& draft, const Combatant& caster, const Name& spell,
                                std::optional<SpellLevel> level) {
  UseAction command{.action = spell, .slot_level = level};
  const auto ways = ways_to_cast(draft, caster, command);
  if (ways.empty()) return lacks_spell(draft, caster, command);
  const auto& known = best_of(draft, caster, ways, level);
  const auto lowest = std::ranges::find_if(
      known.levels, [&](int each) { return can_pay(draft, caster, known.price_at(each)); });
  if (!level && lowest != known.levels.end()) command.slot_level = *lowest;
  return cast_anew(draft, caster, known, command);
}

}  // namespace rk
