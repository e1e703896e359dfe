#include "core/topics/effects.hpp"

#include <algorithm>
#include <set>

#include "core/actions/modifiers.hpp"
#include "core/topics/actions.hpp"
#include "core/topics/draft.hpp"
#include "core/topics/durations.hpp"
#include "core/topics/figures.hpp"
#include "core/topics/lasting_spells.hpp"
#include "core/topics/shapes.hpp"
#include "core/types/enum_names.hpp"
#include "core/types/visible_text.hpp"
#include "core/vocabulary/name_match.hpp"
#include "core/vocabulary/probing.hpp"

namespace rk {
namespace {

bool sender_sees(const Draft& draft, const Effect& effect) {
  return draft.actor().is_dm() ? !effect.lapsed : !effect.secret;
}

Accepted end_seen_effects(Draft& draft, const Combatant& target, auto matches) {
  end_effects_on(draft, target.id, [&](const Effect& effect) {
    return sender_sees(draft, effect) && matches(effect);
  });
  return {};
}

// Rounds are counted on the turns of whoever is acting now. Outside combat they count the first
// target's.
Result<std::optional<Expiry>> expiry_of(const Draft& draft, const EffectTerms& terms,
                                        const CombatantId& first_target) {
  if (terms.rounds && terms.until)
    return reject(Code::invalid_argument, "give rounds or until, not both").about("effect.rounds");
  const auto marker = draft.senders_marker();
  if (terms.until) {
    const auto found = draft.find_combatant(terms.until->combatant_id);
    if (!found) return found.error().about("effect.until.combatantId");
    Expiry expiry{.until = *terms.until};
    if (marker) expiry.from_round = next_round_of(draft.game(), **found, *marker);
    return expiry;
  }
  if (!terms.rounds) return std::nullopt;
  return Expiry{.until = {marker ? marker->active_id : first_target},
                .turns_to_begin = *terms.rounds + (marker ? 0 : 1),
                .rounds_shown = *terms.rounds,
                .from_round = marker ? std::optional(marker->round + 1) : std::nullopt};
}

Decision check_hold(const Draft& draft, const CombatantId& id) {
  const auto found = draft.find_combatant(id);
  if (!found) return found.error();
  return draft.check_control(**found);
}

void warn_of_immunity(Draft& draft, const Combatant& target, std::optional<Condition> condition) {
  const auto* creature = draft.game().creature_of(target);
  if (!creature || std::ranges::find(creature->condition_immunities, condition) ==
                       creature->condition_immunities.end())
    return;
  draft.warn_about(target.id, fmt::format("{} is immune to being {}", draft.name_of(target),
                                          as_adjective(*condition)));
}

// Players would see a secret condition in the concentration that it ends, so the DM chooses when.
void break_concentration_by(Draft& draft, const CombatantId& id, const Effect& effect) {
  const auto& bearer = draft.combatant(id);
  const auto unable =
      effect.condition || effect.rules
          ? find_modifier({draft.rules(), draft.game(), bearer}, ModifierKind::incapacitated)
          : std::nullopt;
  if (!unable) return;
  if (!unable->is_secret || bearer.hidden) {
    end_concentration(draft, id);
    release_holds_of(draft, id);
  } else if (bearer.is_concentrating) {
    draft.warn(fmt::format("{} can't concentrate now, but ending it would give the secret away",
                           bearer.name));
  }
}

// A change of the maximum would give a secret effect away.
std::optional<int> max_hp_change_of(const Draft& draft, const Combatant& bearer,
                                    const Effect& effect, int replaced_change) {
  if (effect.max_hp_change || effect.secret || !bearer.hit_points ||
      (!effect.rules && !effect.level))
    return effect.max_hp_change;
  const Combatant alone{.effects = {effect}};
  if (!find_modifier({draft.rules(), draft.game(), alone}, ModifierKind::half_max_hp))
    return std::nullopt;
  const int whole = bearer.hit_points->max - replaced_change;
  return std::max(1, whole / 2) - whole;
}

void change_max_hp(Draft& draft, const CombatantId& id, int change) {
  const auto bearer = draft.game().combatants.at(id);
  if (change == 0 || !bearer->hit_points || change_own_max_hp(draft, *bearer, change)) return;
  auto hit_points = *bearer->hit_points;
  hit_points.max = std::clamp(hit_points.max + change, 1, limits::hit_points);
  hit_points.current = std::min(hit_points.current, hit_points.max);
  set_hit_points(draft, *bearer, hit_points);
}

// "13 plus its DEX modifier" becomes a number, which a view can add up.
void work_out_base_ac(const Draft& draft, const Combatant& bearer, Effect& effect) {
  const auto is_open = [](const Modifier& each) {
    return each.kind == ModifierKind::base_ac && !each.abilities.empty();
  };
  if (std::ranges::none_of(effect.its_rules().modifiers, is_open)) return;
  for (auto& modifier : effect.rules->edit().modifiers) {
    if (!is_open(modifier)) continue;
    const int ac =
        flat_amount_of(modifier) + ability_modifier_of(draft, bearer, modifier.abilities.front());
    modifier.amount = DiceText(std::to_string(std::clamp(ac, 0, limits::armor_class)));
    modifier.abilities.clear();
  }
}

void end_each(Draft& draft, const std::vector<EffectEnded>& ended) {
  for (const auto& each : ended) {
    // The end of an earlier one may have brought it about.
    if (!find_effect(draft.combatant(each.combatant_id), each.effect)) continue;
    draft.emit(each);
    if (each.effect.shape) take_own_shape(draft, each.combatant_id);
    if (each.effect.is_anchor()) release_anchor(draft, each.effect);
    if (std::ranges::count(each.effect.its_rules().triggers, Moment::ends, &Trigger::on) > 0)
      draft.loose_ends.effects.push_back({each.combatant_id, each.effect});
    change_max_hp(draft, each.combatant_id, -each.effect.max_hp_change.value_or(0));
    withdraw_prompts(draft, each.combatant_id, [&](const Prompt& prompt) {
      return prompt.kind == PromptKind::effect && prompt.effect &&
             prompt.effect->is_same_as(each.effect);
    });
  }
  std::set<std::optional<CombatantId>> casters;
  for (const auto& each : ended) {
    if (casters.insert(each.effect.concentration_of).second)
      end_idle_concentration(draft, each.effect.concentration_of);
  }
}

int count_in_sight(const Game& game, const auto& ends) {
  int count = 0;
  for (const auto& bearer : game.combatants) {
    for (const auto& effect : bearer->effects)
      count += ends(*bearer, effect) && !effect.secret && !bearer->hidden ? 1 : 0;
  }
  return count;
}

// Takes only those from whose end nothing follows.
void end_wholesale(Draft& draft, const auto& ends) {
  const auto is_inert = [](const Effect& each) {
    return !each.spell && !each.shape && !each.concentration_of && !each.save_to_end &&
           !each.max_hp_change && each.its_rules().triggers.empty();
  };
  const auto bearers = draft.game().combatants;
  for (const auto& bearer : bearers) {
    ManyEffectsEnded ended{bearer->id};
    for (int place = 0; const auto& effect : bearer->effects) {
      if (is_inert(effect) && ends(*bearer, effect)) ended.places.push_back(place);
      ++place;
    }
    if (!ended.places.empty()) draft.emit(std::move(ended));
  }
}

}  // namespace

std::string_view as_adjective(Condition condition) {
  return condition == Condition::exhaustion ? "exhausted" : name_of(condition);
}

Result<Effect> prepare_effect(Draft& draft, const EffectTerms& terms,
                              const CombatantId& first_target) {
  if (!terms.name && !terms.condition)
    return reject(Code::invalid_argument, "an effect needs a name or a condition")
        .about("effect.name");
  if (terms.secret == true && !draft.actor().is_dm())
    return reject(Code::forbidden, "Only the DM can make an effect secret").about("effect.secret");
  if (!draft.actor().is_dm() && probes_others(terms.rules))
    return reject(Code::forbidden, "Only the DM can write a rule that depends on another creature")
        .about("effect.rules");
  const auto expiry = expiry_of(draft, terms, first_target);
  if (!expiry) return expiry.error();
  const std::string name = terms.name ? *terms.name : Name(std::string(name_of(*terms.condition)));
  if (const auto& caster = terms.concentration_of) {
    if (const auto held = check_hold(draft, *caster); !held) return held.error();
    concentrate(draft, *caster, terms.secret == true);
  }
  // Exhaustion has levels, and no sources.
  auto source = terms.concentration_of;
  if (const auto marker = draft.senders_marker(); marker && !source) source = marker->active_id;
  if (name == name_of(Condition::exhaustion)) source.reset();
  return Effect{.name = name,
                .condition = terms.condition,
                .expiry = *expiry,
                .save_to_end = terms.save_to_end,
                .concentration_of = terms.concentration_of,
                .secret = terms.secret == true,
                .source_id = source,
                .rules = terms.rules};
}

Decision put_effect(Draft& draft, const CombatantId& id, Effect effect) {
  const auto& combatants = draft.game().combatants;
  // A save may be answered after its effect has run out, or after the caster has lost
  // concentration.
  if (effect.lapsed) return {};
  if (effect.concentration_of) {
    const auto* caster = combatants.find(*effect.concentration_of);
    if (!caster || !caster->is_concentrating) return {};
  }
  if (effect.expiry && !combatants.find(effect.expiry->until.combatant_id))
    effect.expiry->until.combatant_id = id;

  const auto& target = draft.combatant(id);
  const auto old = std::ranges::find_if(
      target.effects, [&](const Effect& each) { return each.is_same_as(effect); });
  const auto replaced_caster = old == target.effects.end() ? std::nullopt : old->concentration_of;
  const int replaced_change = old == target.effects.end() ? 0 : old->max_hp_change.value_or(0);
  if (old != target.effects.end() && !effect.level) effect.level = old->level;
  effect.max_hp_change = max_hp_change_of(draft, target, effect, replaced_change);
  work_out_base_ac(draft, target, effect);
  if (old != target.effects.end()) {
    if (*old == effect) return {};
    if (!old->expiry && effect.expiry) {
      draft.warn_about(id, fmt::format("{} already had {} with no end. It now runs out",
                                       draft.name_of(target), effect.name));
    }
  } else if (std::cmp_greater_equal(
                 std::ranges::count(target.effects, effect.secret, &Effect::secret),
                 limits::effects_per_combatant)) {
    return reject(Code::limit_exceeded, "A combatant can have at most {} effects",
                  limits::effects_per_combatant);
  }
  warn_of_immunity(draft, target, effect.condition);
  draft.emit(EffectSet{id, effect, true});
  change_max_hp(draft, id, effect.max_hp_change.value_or(0) - replaced_change);
  end_idle_concentration(draft, replaced_caster);
  break_concentration_by(draft, id, effect);
  if (effect.level == limits::exhaustion_levels && draft.game().rules().has_deadly_exhaustion)
    kill(draft, id);
  return {};
}

void end_effects(Draft& draft, const std::function<bool(const Combatant&, const Effect&)>& ends) {
  if (count_in_sight(draft.game(), ends) > limits::effects_told_singly) end_wholesale(draft, ends);
  std::vector<EffectEnded> ended;
  for (const auto& bearer : draft.game().combatants) {
    for (const auto& effect : bearer->effects) {
      if (ends(*bearer, effect)) ended.push_back({bearer->id, effect});
    }
  }
  end_each(draft, ended);
}

void end_effects_on(Draft& draft, const CombatantId& id,
                    const std::function<bool(const Effect&)>& ends) {
  const auto* bearer = draft.game().combatants.find(id);
  if (!bearer) return;
  std::vector<EffectEnded> ended;
  for (const auto& effect : bearer->effects) {
    if (ends(effect)) ended.push_back({id, effect});
  }
  end_each(draft, ended);
}

void end_spent_effects(Draft& draft, const std::vector<SpentEffect>& spent) {
  if (spent.empty()) return;
  end_effects(draft, [&](const Combatant& bearer, const Effect& effect) {
    return std::ranges::any_of(spent, [&](const SpentEffect& each) {
      return each.bearer_id == bearer.id && each.effect.is_same_as(effect);
    });
  });
}

const Effect* find_effect(const Combatant& bearer, const Effect& effect) {
  const auto found = std::ranges::find_if(
      bearer.effects, [&](const Effect& each) { return each.is_same_as(effect); });
  return found == bearer.effects.end() ? nullptr : &*found;
}

void end_effects_by_attacking(Draft& draft, const CombatantId& id) {
  end_effects_on(draft, id,
                 [](const Effect& effect) { return effect.its_rules().ends_on_attack == true; });
}

void release_holds_of(Draft& draft, const CombatantId& id) {
  end_effects(draft, [&](const Combatant& bearer, const Effect& effect) {
    return (effect.its_rules().ends_on_collapse == true && bearer.id == id) ||
           (effect.is_a_hold() && effect.source_id == id);
  });
}

int exhaustion_of(const Combatant& combatant) {
  const auto found = std::ranges::find_if(combatant.effects, [](const Effect& effect) {
    return !effect.secret && effect.name == name_of(Condition::exhaustion);
  });
  return found == combatant.effects.end() ? 0 : found->level.value_or(1);
}

Decision decide(Draft& draft, const Combatant& target, const ToggleCondition& command) {
  const auto gives_it = [&](const Effect& effect) { return effect.gives(command.condition); };
  const bool has_it = std::ranges::any_of(target.effects, [&](const Effect& effect) {
    return sender_sees(draft, effect) && gives_it(effect);
  });
  if (!command.active.value_or(!has_it)) return end_seen_effects(draft, target, gives_it);
  if (has_it && !command.until) return {};
  return decide(draft,
                AddEffect{{target.id}, {.condition = command.condition, .until = command.until}});
}

Decision decide(Draft& draft, const AddEffect& command) {
  const auto targets = draft.find_combatants(command.combatant_ids);
  if (!targets) return targets.error();
  const auto effect = prepare_effect(draft, command.effect, targets->front());
  if (!effect) return effect.error();
  for (const auto& id : *targets) {
    if (auto held = check_hold(draft, id); !held) return held;
    if (auto put = put_effect(draft, id, *effect); !put) return put;
  }
  end_idle_concentration(draft, effect->concentration_of);
  return {};
}

Accepted decide(Draft& draft, const Combatant& target, const RemoveEffect& command) {
  return end_seen_effects(draft, target, [&](const Effect& effect) {
    return visible_text(effect.name) == command.name;
  });
}

Decision decide(Draft& draft, const Combatant& target, const ReadyEffect& command) {
  const auto found = std::ranges::find_if(target.effects, [&](const Effect& each) {
    return sender_sees(draft, each) && each.is_held() && is_same_name(each.name, command.name);
  });
  if (found == target.effects.end())
    return reject(Code::not_found, "{} holds no {}", draft.name_of(target), command.name.c_str())
        .about("name");
  auto effect = *found;
  for (auto& modifier : effect.rules->edit().modifiers) modifier.held.reset();
  if (effect.secret) {
    draft.emit(ActionNoted{target.id, effect.name + " is readied"});
  } else {
    draft.emit(ActionUsed{target.id, effect.name});
  }
  return draft.emit(EffectSet{target.id, std::move(effect)});
}

Decision decide(Draft& draft, const Combatant& target, const SetExhaustion& command) {
  const std::string name(name_of(Condition::exhaustion));
  if (command.level == exhaustion_of(target)) return {};
  if (auto same = check_unchanged(command.was, exhaustion_of(target), "The exhaustion has"); !same)
    return same;
  if (command.level == 0) return decide(draft, target, RemoveEffect{target.id, name});
  return put_effect(draft, target.id,
                    {.name = name, .condition = Condition::exhaustion, .level = command.level});
}

void evolve(Combatant& combatant, const EffectSet& event) {
  auto& effects = combatant.effects;
  const auto same = std::ranges::find_if(
      effects, [&](const Effect& each) { return each.is_same_as(event.effect); });
  (same == effects.end() ? effects.emplace_back() : *same) = event.effect;
}

void evolve(Combatant& combatant, const EffectEnded& event) {
  std::erase_if(combatant.effects,
                [&](const Effect& each) { return each.is_same_as(event.effect); });
}

void evolve(Combatant& combatant, const ManyEffectsEnded& event) {
  std::vector<Effect> kept;
  for (int place = 0; auto& effect : combatant.effects) {
    if (!std::ranges::binary_search(event.places, place++)) kept.push_back(std::move(effect));
  }
  combatant.effects = std::move(kept);
}

}  // namespace rk
