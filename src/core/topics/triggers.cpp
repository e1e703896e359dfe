#include "core/topics/triggers.hpp"

#include "core/actions/modifiers.hpp"
#include "core/table/turn_order.hpp"
#include "core/topics/draft.hpp"
#include "core/topics/effects.hpp"
#include "core/topics/resolution.hpp"
#include "core/topics/zones.hpp"
#include "core/vocabulary/look_up.hpp"

namespace rk {
namespace {

struct Firing {
  Attempt attempt;
  std::vector<CombatantId> target_ids;
  std::optional<ZoneId> once_in;  // each is reached once a turn
};

Feature feature_of(const std::string& name, const Trigger& trigger) {
  Feature feature{.name = name,
                  .automation = Automation{
                      .riders = {{.healing = trigger.healing, .temp_hp = trigger.temp_hp}}}};
  for (const auto& harm : trigger.damage)
    feature.damage.push_back({.dice = harm.dice, .type = harm.type});
  if (const auto& save = trigger.save)
    feature.save = {save->ability, save->dc, save->half_on_success == true};
  return feature;
}

Feature feature_of(const Feature& trait, const Reflex& reflex) {
  if (reflex.riders.empty()) return trait;
  return {
      .name = trait.name,
      .automation = Automation{.riders = reflex.riders, .is_magical = trait.rules().is_magical}};
}

class Collector {
 public:
  Collector(const Draft& draft, const Occasion& occasion)
      : draft_(draft),
        game_(draft.game()),
        occasion_(occasion),
        subject_(draft.combatant(occasion.subject_id)) {
    if (occasion.moment == Moment::turn_start) as_source_ = Moment::source_turn_start;
    if (occasion.moment == Moment::turn_end) as_source_ = Moment::source_turn_end;
  }

  std::vector<Firing> all() && {
    if (occasion_.zone) add_zone(*occasion_.zone);
    if (occasion_.effect) add_effect(subject_, *occasion_.effect, occasion_.moment);
    if (occasion_.zone || occasion_.effect) return std::move(firings_);
    add_effects(subject_, occasion_.moment, false);
    add_traits();
    for (const auto& zone : game_.zones) add_zone(*zone);
    if (!as_source_) return std::move(firings_);
    for (const auto& bearer : game_.combatants) add_effects(*bearer, *as_source_, true);
    return std::move(firings_);
  }

 private:
  // An effect that ends with a turn still has that turn's end.
  void add_effects(const Combatant& bearer, Moment moment, bool is_from_subject) {
    std::vector<std::string_view> counted;
    for (const auto& effect : bearer.effects) {
      if (!effect.rules || (effect.lapsed && occasion_.moment != Moment::turn_end) ||
          (is_from_subject && effect.source_id != subject_.id))
        continue;
      if (effect.its_rules().triggers.empty() || is_among(counted, counted_as(effect))) continue;
      counted.emplace_back(counted_as(effect));
      add_effect(bearer, effect, moment);
    }
  }

  static std::string_view counted_as(const Effect& effect) {
    return effect.spell ? effect.spell_name() : effect.name;
  }

  void add_effect(const Combatant& bearer, const Effect& effect, Moment moment) {
    const bool has_source = effect.source_id && game_.combatants.find(*effect.source_id);
    for (const auto& trigger : effect.its_rules().triggers) {
      const auto target_id = trigger.at_attacker == true ? occasion_.attacker_id : bearer.id;
      if (trigger.on != moment || !target_id) continue;
      add(has_source ? *effect.source_id : bearer.id, effect.secret ? "an effect" : effect.name,
          trigger, effect.spell ? &(*effect.spell)->cast : nullptr, {*target_id});
    }
  }

  bool is_due(const Reflex& reflex, const Combatant& owner, const Combatant* other) const {
    const bool works_at_zero = reflex.on == Moment::falls || reflex.even_at_zero == true ||
                               (reflex.on == Moment::damaged && reflex.aim == ReflexAim::self);
    if (owner.is_down() && !works_at_zero) return false;
    const auto is_named = [&](const DamagePart& part) {
      return part.amount > 0 && is_among(reflex.damage_types, part.type);
    };
    if (occasion_.damage && !reflex.damage_types.empty() &&
        std::ranges::none_of(*occasion_.damage, is_named))
      return false;
    return holds(reflex.when, {draft_.rules(), game_, owner, other});
  }

  void add_traits() {
    const auto* creature = game_.creature_of(subject_);
    if (!creature || !game_.rules().has_condition_rules) return;
    const auto* attacker =
        occasion_.attacker_id ? game_.combatants.find(*occasion_.attacker_id) : nullptr;
    for (const auto& trait : creature->features) {
      for (const auto& reflex : trait.rules().reflexes) {
        if (reflex.aim == ReflexAim::zone ||
            (reflex.on != occasion_.moment && reflex.on != as_source_))
          continue;
        const auto* target = reflex.aim == ReflexAim::self ? &subject_ : attacker;
        if (target && is_due(reflex, subject_, attacker))
          add(subject_.id, feature_of(trait, reflex), {target->id});
      }
    }
  }

  // Whom a zone's rule for this moment reaches now.
  std::vector<CombatantId> reached_in(const Zone& zone, Moment on) const {
    const bool is_members =
        on == Moment::turn_start || on == Moment::turn_end || on == Moment::enters;
    if (is_members)
      return on == occasion_.moment && is_among(zone.members, subject_.id)
                 ? std::vector{subject_.id}
                 : std::vector<CombatantId>();
    const bool is_now = on == occasion_.moment || on == as_source_;
    return is_now && zone.owner_id == subject_.id ? zone.members : std::vector<CombatantId>();
  }

  void add_zone(const Zone& zone) {
    if (zone.members.empty()) return;
    for (const auto& trigger : zone.triggers) {
      auto ids = reached_in(zone, trigger.on);
      if (ids.empty()) continue;
      add(zone.owner_id.value_or(ids.front()), zone.name, trigger,
          zone.cast ? &*zone.cast : nullptr, ids,
          trigger.once_per_turn == true ? std::optional(zone.id) : std::nullopt);
    }
    const auto* owner = zone.owner_id ? game_.combatants.find(*zone.owner_id) : nullptr;
    const auto* creature = owner && zone.feature ? game_.creature_of(*owner) : nullptr;
    if (!creature) return;
    const auto aura = std::ranges::find(creature->features, zone.feature, &Feature::name);
    if (aura == creature->features.end()) return;
    for (const auto& reflex : aura->rules().reflexes) {
      if (reflex.aim != ReflexAim::zone) continue;
      auto ids = reached_in(zone, reflex.on);
      std::erase_if(ids, [&](const CombatantId& id) {
        return !is_due(reflex, *owner, &draft_.combatant(id));
      });
      if (!ids.empty()) add(owner->id, feature_of(*aura, reflex), std::move(ids));
    }
  }

  void add(CombatantId actor_id, Feature feature, std::vector<CombatantId> target_ids) {
    firings_.push_back({{std::move(actor_id), std::move(feature)}, std::move(target_ids)});
  }

  void add(const CombatantId& actor_id, const std::string& name, const Trigger& trigger,
           const Cast* cast, std::vector<CombatantId> target_ids,
           std::optional<ZoneId> once_in = {}) {
    const auto spell = trigger.step && cast ? look_up(draft_.rules(), game_, *cast) : std::nullopt;
    if (trigger.step && !spell) return;
    firings_.push_back({spell ? attempt_at(actor_id, {*spell, trigger.step})
                              : Attempt{actor_id, feature_of(name, trigger)},
                        std::move(target_ids), std::move(once_in)});
  }

  const Draft& draft_;
  const Game& game_;
  const Occasion& occasion_;
  const Combatant& subject_;
  std::optional<Moment> as_source_;
  std::vector<Firing> firings_;
};

// One that is down and can't rise on its next turn never does, so what stops it no longer runs out.
void keep_down(Draft& draft, const CombatantId& id) {
  const auto fallen = draft.game().combatants.at(id);
  const auto* creature = fallen->is_down() ? draft.game().creature_of(*fallen) : nullptr;
  if (!creature) return;
  for (const auto& trait : creature->features) {
    for (const auto& reflex : trait.rules().reflexes) {
      if (reflex.even_at_zero != true || !reflex.when) continue;
      for (auto effect : fallen->effects) {
        if (!effect.expiry || effect.lapsed || effect.name != reflex.when->unless_under) continue;
        effect.expiry.reset();
        draft.emit(EffectSet{id, std::move(effect)});
      }
    }
  }
}

}  // namespace

bool has_triggers(const Draft& draft, const Occasion& occasion) {
  return !Collector(draft, occasion).all().empty();
}

void fire_triggers(Draft& draft, const Occasion& occasion) {
  for (auto& [attempt, target_ids, once_in] : Collector(draft, occasion).all()) {
    std::erase_if(target_ids,
                  [&, owner = attempt.actor_id, zone_id = once_in](const CombatantId& id) {
                    const auto* target = draft.game().combatants.find(id);
                    return !target || (is_out_of_the_fight(*target) && id != owner) ||
                           (zone_id && was_reached(draft, *zone_id, id));
                  });
    if (once_in) mark_reached(draft, *once_in, target_ids);
    draft.triggers_fired += static_cast<int>(target_ids.size());
    if (draft.trigger_depth >= limits::trigger_depth ||
        draft.triggers_fired > limits::triggers_per_command) {
      if (!std::exchange(draft.has_stopped_triggers, true))
        draft.emit(ActionNoted{occasion.subject_id, "triggers that set each other off stop here"});
      return;
    }
    ++draft.trigger_depth;
    attempt.is_triggered = true;
    const auto resolved = resolve_at_once(draft, attempt, target_ids);
    --draft.trigger_depth;
    // What set it off has happened, and stands.
    if (!resolved) draft.emit(ActionNoted{occasion.subject_id, resolved.error().message});
  }
  if (occasion.moment == Moment::damaged) keep_down(draft, occasion.subject_id);
}

bool will_rise(const Draft& draft, const Combatant& fallen) {
  const auto* creature =
      fallen.is_down() && !fallen.is_dead() ? draft.game().creature_of(fallen) : nullptr;
  if (!creature || !draft.game().rules().has_condition_rules) return false;
  const auto gets_it_up = [&](const Reflex& reflex) {
    return reflex.even_at_zero == true && reflex.on == Moment::turn_start &&
           holds(reflex.when, {draft.rules(), draft.game(), fallen});
  };
  return std::ranges::any_of(creature->features, [&](const Feature& trait) {
    return std::ranges::any_of(trait.rules().reflexes, gets_it_up);
  });
}

}  // namespace rk
