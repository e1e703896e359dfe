#pragma once

#include <functional>

#include "core/topics/topic.hpp"

namespace rk {

// An effect as someone describes it. It needs a name or a condition, and takes `rounds` or `until`.
struct EffectTerms {
  std::optional<Name> name;
  std::optional<Condition> condition;
  std::optional<Int<1, limits::effect_rounds>> rounds;
  std::optional<Until> until;
  std::optional<SaveToEnd> save_to_end;
  std::optional<CombatantId> concentration_of;
  std::optional<bool> secret;
  std::optional<EffectRules> rules;
  RK_FIELDS(EffectTerms, name, condition, rounds, until, save_to_end, concentration_of, secret,
            rules)
};

struct ToggleCondition {
  static constexpr auto allowed = Allowed::dm_or_holder;
  CombatantId combatant_id;
  Condition condition = Condition::blinded;
  std::optional<bool> active;  // absent flips it
  std::optional<Until> until;
  RK_FIELDS(ToggleCondition, combatant_id, condition, active, until)
};

// A player may add one only to their own combatants.
struct AddEffect {
  static constexpr auto allowed = Allowed::dm_or_player;
  CombatantIds combatant_ids;
  EffectTerms effect;
  RK_FIELDS(AddEffect, combatant_ids, effect)
};

struct RemoveEffect {
  static constexpr auto allowed = Allowed::dm_or_holder;
  CombatantId combatant_id;
  Name name;
  RK_FIELDS(RemoveEffect, combatant_id, name)
};

// What it holds, such as inspiration, goes to the next roll that it can touch.
struct ReadyEffect {
  static constexpr auto allowed = Allowed::dm_or_holder;
  CombatantId combatant_id;
  Name name;
  RK_FIELDS(ReadyEffect, combatant_id, name)
};

struct SetExhaustion {
  static constexpr auto allowed = Allowed::dm_or_holder;
  CombatantId combatant_id;
  Int<0, limits::exhaustion_levels> level;
  std::optional<Int<0, limits::exhaustion_levels>> was;
  RK_FIELDS(SetExhaustion, combatant_id, level, was)
};

struct EffectSet {
  CombatantId combatant_id;
  Effect effect;
  bool is_applied = false;  // anew, where otherwise it may only have been counted down
  RK_FIELDS(EffectSet, combatant_id, effect, is_applied)
};

struct EffectEnded {
  CombatantId combatant_id;
  Effect effect;
  RK_FIELDS(EffectEnded, combatant_id, effect)
};

// In place of each one's EffectEnded, when a command ends more than anyone could read.
struct ManyEffectsEnded {
  CombatantId combatant_id;
  std::vector<int> places;  // among its effects, rising
  RK_FIELDS(ManyEffectsEnded, combatant_id, places)
};

namespace seen {

struct ManyEffectsEnded {
  CombatantId combatant_id;
  RK_FIELDS(ManyEffectsEnded, combatant_id)
};

struct ConditionAdded {
  CombatantId combatant_id;
  Condition condition = Condition::blinded;
  RK_FIELDS(ConditionAdded, combatant_id, condition)
};

struct ConditionRemoved {
  CombatantId combatant_id;
  Condition condition = Condition::blinded;
  RK_FIELDS(ConditionRemoved, combatant_id, condition)
};

struct EffectAdded {
  CombatantId combatant_id;
  std::string name;
  RK_FIELDS(EffectAdded, combatant_id, name)
};

struct EffectRemoved {
  CombatantId combatant_id;
  std::string name;
  RK_FIELDS(EffectRemoved, combatant_id, name)
};

}  // namespace seen

struct EffectsTopic {
  using Commands = Types<ToggleCondition, AddEffect, RemoveEffect, SetExhaustion, ReadyEffect>;
  using Events = Types<EffectSet, EffectEnded, ManyEffectsEnded>;
  using Seen = Types<seen::ConditionAdded, seen::ConditionRemoved, seen::EffectAdded,
                     seen::EffectRemoved, seen::ManyEffectsEnded>;
};

Decision decide(Draft& draft, const Combatant& target, const ToggleCondition& command);
Decision decide(Draft& draft, const AddEffect& command);
Accepted decide(Draft& draft, const Combatant& target, const RemoveEffect& command);
Decision decide(Draft& draft, const Combatant& target, const SetExhaustion& command);

Decision decide(Draft& draft, const Combatant& target, const ReadyEffect& command);
void evolve(Combatant& combatant, const EffectSet& event);
void evolve(Combatant& combatant, const EffectEnded& event);
void evolve(Combatant& combatant, const ManyEffectsEnded& event);

void report(Reporter& viewer, const EffectSet& event);
void report(Reporter& viewer, const EffectEnded& event);
void report(Reporter& viewer, const ManyEffectsEnded& event);

// "prone", "exhausted".
std::string_view as_adjective(Condition condition);

// Checks the terms, and starts the concentration that they name in place of any other.
Result<Effect> prepare_effect(Draft& draft, const EffectTerms& terms,
                              const CombatantId& first_target);

Decision put_effect(Draft& draft, const CombatantId& id, Effect effect);

// Ends every effect, on anyone, for which `ends(bearer, effect)` holds. Concentration ends with its
// last effect.
void end_effects(Draft& draft, const std::function<bool(const Combatant&, const Effect&)>& ends);
void end_effects_on(Draft& draft, const CombatantId& id,
                    const std::function<bool(const Effect&)>& ends);

int exhaustion_of(const Combatant& combatant);

void end_spent_effects(Draft& draft, const std::vector<SpentEffect>& spent);

// Ends the grapples, and the effects of its own, that it can no longer keep up.
void release_holds_of(Draft& draft, const CombatantId& id);

// As the bearer has it now. nullptr once it has ended.
const Effect* find_effect(const Combatant& bearer, const Effect& effect);

// As the bearer attacks, or casts a spell.
void end_effects_by_attacking(Draft& draft, const CombatantId& id);

}  // namespace rk
