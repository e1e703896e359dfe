#include "core/topics/summons.hpp"

#include "core/actions/modifiers.hpp"
#include "core/rulesets/fifth_edition/formulas.hpp"
#include "core/topics/action_costs.hpp"
#include "core/topics/combatants.hpp"
#include "core/topics/draft.hpp"
#include "core/topics/initiative.hpp"
#include "core/topics/seats.hpp"
#include "core/types/visible_text.hpp"
#include "core/vocabulary/challenge.hpp"
#include "core/vocabulary/look_up.hpp"

namespace rk {
namespace {

// The library is the DM's secret, but for what a spell itself names.
Result<Shared<Creature>> creature_for(const Draft& draft, const CreatureChoice& choice,
                                      const CreatureId& id) {
  static const Bestiary closed;
  const bool may_look = draft.actor().is_dm() || is_among(choice.usual, id);
  return find_creature(draft.rules(), may_look ? draft.library() : closed, id);
}

// A challenge rating. A shape may be as strong as its bearer, unless the spell says otherwise.
std::string strongest_shape_for(const Draft& draft, const CastSpell& spell,
                                const Combatant& target) {
  const auto* owned = power_behind(draft.rules(), draft.game(), spell.cast);
  if (const auto limit = spell.strongest_shape(); limit && !(owned && owned->has_own_subclass))
    return *limit;
  if (const auto* record = draft.game().characters.find(target.id))
    return std::to_string(record->character->level);
  const auto* own = target.own_shape ? nullptr : draft.game().creature_of(target);
  return own ? own->cr : "";
}

// Refusing a player would tell them a foe's challenge.
Decision check_shape(Draft& draft, const CastSpell& spell, const Creature& shape,
                     const Combatant& target) {
  const auto most = challenge_in_eighths(strongest_shape_for(draft, spell, target));
  if (!most || challenge_in_eighths(shape.cr).value_or(0) <= *most || !draft.is_senders(target.id))
    return {};
  return object(draft,
                fmt::format("{} is too strong a shape for {}", shape.name, draft.name_of(target)));
}

Decision about_creature(const Decision& decision) {
  return decision ? decision : Decision(decision.error().about("creatureId"));
}

}  // namespace

Decision choose_creatures(Draft& draft, const CastSpell& spell, const UseAction& command,
                          Casting& casting) {
  const auto& choice = spell.form().creatures;
  const auto& name = spell.cast.spell;
  if (!choice || casting.is_again) {
    if (!command.creature_id && !command.count) return {};
    return invalid(command.creature_id ? "creatureId" : "count",
                   "must be left out, since {} brings no creature now", name);
  }
  const auto found =
      creature_for(draft, *choice, command.creature_id.value_or(choice->usual.front()));
  if (!found) return found.error().about("creatureId");
  const auto& creature = **found;
  casting.creature = *found;
  if (!is_among(choice->usual, creature.id) &&
      is_of_a_type(creature.type, choice->types) == false) {
    if (auto allowed = object(draft, fmt::format("{} can't call for {}, which is of another kind",
                                                 name, creature.name));
        !allowed)
      return about_creature(allowed);
  }
  if (choice->troops.empty()) {
    for (const auto& id : casting.target_ids) {
      if (auto allowed = check_shape(draft, spell, creature, draft.combatant(id)); !allowed)
        return about_creature(allowed);
    }
    return {};
  }
  const int most = troop_size(*choice, spell.cast.level, creature);
  casting.count = command.count.value_or(std::max(1, most));
  if (most == 0)
    return about_creature(object(draft, fmt::format("{} is too strong for {} at level {}",
                                                    creature.name, name, spell.cast.level)));
  return casting.count <= most ? Decision()
                               : invalid("count", "must be at most {} for {}", most, creature.name);
}

void summon(Draft& draft, const CombatantId& caster_id, const CreatureChoice& choice,
            const Casting& casting) {
  if (!casting.creature || casting.count == 0) return;
  const auto caster = draft.game().combatants.at(caster_id);
  const auto& creature = **casting.creature;
  Combatant newcomer{.side = caster->side == Side::foe ? Side::foe : Side::ally,
                     .initiative_modifier = fifth_edition::initiative_modifier(creature),
                     .ac = creature.ac,
                     .hidden = caster->hidden,
                     .summoned_by = SpellOf{caster_id, casting.cast.spell}};
  if (creature.hp) newcomer.hit_points = HitPoints{*creature.hp, *creature.hp};
  if (choice.rolls_initiative == true) {
    newcomer.initiative_group = draft.new_id<GroupId>();
  } else {
    newcomer.initiative = caster->initiative;
    newcomer.held_initiative = caster->held_initiative;
  }
  newcomer.stat_block_id = stat_block_for(draft, *casting.creature);
  const auto seat = draft.lobby().holder_of(caster_id);
  for (int added = 0; added < casting.count; ++added) {
    const auto id = admit(draft, newcomer, visible_text(creature.name), casting.count > 1);
    if (!id) {
      draft.emit(ActionNoted{caster_id, id.error().message});
      break;
    }
    if (seat) draft.emit(SeatAssigned{*id, seat});
  }
  if (newcomer.initiative_group && caster->initiative)
    roll_initiative_for(draft, [&](const Combatant& each) {
      return each.initiative_group == newcomer.initiative_group;
    });
}

}  // namespace rk
