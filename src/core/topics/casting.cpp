#include "core/topics/casting.hpp"

#include "core/actions/known_spells.hpp"
#include "core/topics/action_costs.hpp"
#include "core/topics/boons.hpp"
#include "core/topics/concentration.hpp"
#include "core/topics/draft.hpp"
#include "core/topics/effects.hpp"
#include "core/topics/lasting_spells.hpp"
#include "core/topics/summons.hpp"
#include "core/topics/zones.hpp"
#include "core/vocabulary/look_up.hpp"

namespace rk {
namespace {

// Without one, a spell lasts just as long as what it puts on its targets.
bool needs_anchor(const CastSpell& spell) {
  const auto& form = spell.form();
  if (!spell.duration()) return false;
  if (form.again || !form.zone.empty() || (form.creatures && !form.creatures->troops.empty()))
    return true;
  const auto carries_it = [&](const Rider& rider) {
    return rider.effect && (rider.effect->for_spell == true || !spell.concentrates());
  };
  return std::ranges::none_of(spell.first_steps(), [&](StepIndex index) {
    return std::ranges::any_of(spell.step(index).riders, carries_it);
  });
}

SpellTie anchor_tie(const CastSpell& spell) {
  SpellTie tie{.cast = spell.cast, .is_anchor = true};
  const auto& again = spell.form().again;
  if (!again) return tie;
  tie.again_kind = again->kind;
  for (auto each = spell; const auto& form : spell.spell->forms) {
    each.cast.form = static_cast<int>(&form - spell.spell->forms.data());
    if (form.again && (again->picks_form == true || each.cast.form == spell.cast.form))
      tie.again.push_back(each.later_use(*form.again));
  }
  return tie;
}

bool set_anchor(Draft& draft, const CombatantId& caster_id, const CastSpell& spell,
                const Casting& casting) {
  const auto& again = spell.form().again;
  const bool is_targets = again && again->by_target == true && !casting.target_ids.empty();
  const auto& holder_id = is_targets ? casting.target_ids.front() : caster_id;
  if (!draft.game().combatants.find(holder_id)) return false;
  Infliction lasting{.name = spell.spell->name};
  if (const auto& rounds = spell.duration()->rounds) lasting.rounds = rounds->value;
  auto anchor = effect_from(draft, lasting, {caster_id}, caster_id);
  anchor.spell = anchor_tie(spell);
  if (spell.concentrates()) anchor.concentration_of = caster_id;
  const auto put = put_effect(draft, holder_id, std::move(anchor));
  if (!put) draft.emit(ActionNoted{holder_id, put.error().message});
  return put.has_value();
}

std::vector<CombatantId> still_there(const Draft& draft, std::vector<CombatantId> ids) {
  std::erase_if(ids, [&](const CombatantId& id) { return !draft.game().combatants.find(id); });
  return ids;
}

// What casting does to its first members stands for their entering.
void place_zone(Draft& draft, const CombatantId& caster_id, const CastSpell& spell,
                const Casting& casting) {
  if (draft.game().zones.size() >= limits::zones) {
    draft.emit(
        ActionNoted{caster_id, fmt::format("A table holds at most {} zones", limits::zones)});
    return;
  }
  const auto id = draft.new_id<ZoneId>();
  const auto members = still_there(draft, casting.target_ids);
  draft.emit(ZoneRaised{Zone{.id = id,
                             .name = spell.cast.spell,
                             .owner_id = caster_id,
                             .triggers = spell.form().zone,
                             .members = members,
                             .cast = spell.cast}});
  if (!spell.first_steps().empty()) mark_reached(draft, id, members);
}

// Nobody moves a zone off those whom they can't see.
void move_zone(Draft& draft, const SpellOf& spell, const Casting& casting, Moving moves) {
  const auto* found = zone_of(draft.game(), spell);
  if (!found) return;
  const auto zone = draft.game().zones.at(found->id);
  const auto is_there = [&] { return draft.game().zones.find(zone->id) != nullptr; };
  const bool is_players = draft.lobby().holder_of(spell.caster_id).has_value();
  for (const auto& id : zone->members) {
    if (!is_among(casting.target_ids, id) && !(is_players && draft.combatant(id).hidden) &&
        is_there())
      leave_zone(draft, zone->id, id);
  }
  for (const auto& id : still_there(draft, casting.target_ids)) {
    if (is_among(zone->members, id) || !is_there()) continue;
    if (moves == Moving::zone_onto) {
      enter_zone(draft, zone->id, id);
    } else {
      draft.emit(ZoneCrossed{id, zone->id, zone->name, true});
    }
  }
}

void use_again(Draft& draft, const CombatantId& user_id, const CastSpell& spell,
               const Casting& casting) {
  const auto* anchor = find_anchor(draft.combatant(user_id), spell.cast.spell);
  const auto& again = spell.form().again;
  if (!anchor || !again) return;
  const SpellOf lasting{anchor->source_id.value_or(user_id), spell.cast.spell};
  if (again->moves == Moving::mark) {
    end_effects(draft, [&](const Combatant& bearer, const Effect& effect) {
      return bearer.id != user_id && effect.is_part_of(lasting.spell, lasting.caster_id);
    });
  } else if (again->moves) {
    move_zone(draft, lasting, casting, *again->moves);
  }
  if (again->ends_spell == true) end_spell(draft, lasting);
}

void begin_spell(Draft& draft, const CombatantId& caster_id, const CastSpell& spell,
                 const Casting& casting) {
  if (const auto* old = find_anchor(draft.combatant(caster_id), spell.cast.spell);
      old && old->source_id == caster_id)
    end_spell(draft, {caster_id, spell.cast.spell});
  if (spell.concentrates()) concentrate(draft, caster_id, false);
  if (needs_anchor(spell) && !set_anchor(draft, caster_id, spell, casting)) return;
  if (!spell.form().zone.empty()) place_zone(draft, caster_id, spell, casting);
  if (const auto& choice = spell.form().creatures) summon(draft, caster_id, *choice, casting);
}

void deal_out_boons(Draft& draft, ActionInProgress& action) {
  auto typed = action.casting->typed_boon;
  for (auto first = action.parts.begin(); first != action.parts.end();) {
    const auto last = std::find_if(first, action.parts.end(), [&](const ActionPart& part) {
      return part.step != first->step;
    });
    const auto attempt = attempt_of(draft, action.actor_id, *action.casting, first->step);
    if (attempt && attempt->spell->its_step().boon)
      deal_out_boon(draft, *attempt, {first, last}, std::exchange(typed, std::nullopt));
    first = last;
  }
}

}  // namespace

bool starts_concentration(const Draft& draft, const Casting& casting) {
  const auto spell = look_up(draft.rules(), draft.game(), casting.cast);
  return spell && spell->concentrates() && !casting.is_again;
}

void announce_casting(Draft& draft, const CombatantId& caster_id, const Casting& casting) {
  const auto& name = casting.cast.spell;
  draft.emit(ActionUsed{caster_id, name,
                        casting.is_again || casting.cast.power_of
                            ? std::nullopt
                            : std::optional(casting.cast.level)});
  const auto found = look_up(draft.rules(), draft.game(), casting.cast);
  if (!found || casting.is_again) return;
  const auto& spell = *found->spell;
  const auto note = [&](const std::string& text) {
    draft.emit(ActionNoted{caster_id, fmt::format("{}. {}", name, text)});
  };
  if (spell.is_manual == true && spell.text) note(*spell.text);
  if (spell.note) note(*spell.note);
  if (const auto feature = feature_behind(draft.game(), draft.combatant(caster_id), casting.price);
      feature.rules().manual)
    note(*feature.rules().manual);
  if (!draft.game().turn.actual) return;
  if (spell.casting_time) note("It takes " + *spell.casting_time + " to cast.");
  if (casting.is_ritual) note("A ritual takes 10 minutes longer.");
}

std::optional<Attempt> attempt_of(const Draft& draft, const CombatantId& caster_id,
                                  const Casting& casting, std::optional<StepIndex> step) {
  const auto spell = look_up(draft.rules(), draft.game(), casting.cast);
  if (!spell) return std::nullopt;
  return attempt_at(caster_id, {*spell, step, casting.creature, casting.answered_id});
}

void take_hold(Draft& draft, ActionInProgress& action) {
  auto& casting = *action.casting;
  casting.has_taken_hold = true;
  const auto spell = look_up(draft.rules(), draft.game(), casting.cast);
  if (!spell) return;
  if (casting.is_again) {
    use_again(draft, action.actor_id, *spell, casting);
  } else {
    // An attack ends them itself, once it has had their advantage.
    const auto attacks = [&](const ActionPart& part) {
      return spell->step(part.step).attack.has_value();
    };
    if (!casting.cast.power_of && std::ranges::none_of(action.parts, attacks))
      end_effects_by_attacking(draft, action.actor_id);
    begin_spell(draft, action.actor_id, *spell, casting);
  }
  deal_out_boons(draft, action);
}

Decision cast_on_hit(Draft& draft, const CombatantId& caster_id, Casting casting,
                     const LandedHit& hit, std::optional<DamageParts> typed) {
  casting.cast.weapon = {.damage = {DiceText("0"), hit.damage_type}};
  casting.target_ids = {hit.target_id};
  const auto spell = look_up(draft.rules(), draft.game(), casting.cast);
  if (!spell) return {};
  const auto situations = draft.combatant(caster_id).turn_use.value_or(TurnUse{}).situations;
  announce_casting(draft, caster_id, casting);
  pay_for(draft, {.actor_id = caster_id, .situations = situations, .casting = casting},
          feature_behind(draft.game(), draft.combatant(caster_id), casting.price));
  begin_spell(draft, caster_id, *spell, casting);
  const auto outer =
      std::exchange(draft.casting_now, spell->concentrates() ? caster_id : draft.casting_now);
  Decision resolved;
  for (const auto step : spell->first_steps()) {
    auto attempt = attempt_at(caster_id, {*spell, step});
    if (deals_damage(spell->step(step))) attempt.typed_damage = std::exchange(typed, std::nullopt);
    if (resolved) resolved = resolve_at_once(draft, attempt, casting.target_ids, hit.is_critical);
  }
  draft.casting_now = outer;
  if (spell->concentrates()) end_idle_concentration(draft, caster_id);
  return resolved;
}

}  // namespace rk
