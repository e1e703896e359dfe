#pragma once

#include "core/table/effect.hpp"

namespace rk {

// Damage on its way to one combatant.
struct Blow {
  DamageParts parts;
  std::optional<CombatantId> source_id;
  bool critical = false;
  std::optional<Drain> drain;
  bool is_magical = false;
  RK_FIELDS(Blow, parts, source_id, critical, drain, is_magical)
};

struct Dispel {
  Dispelling kind = Dispelling::spells;
  CombatantId source_id;
  int level = 0;
  int modifier = 0;
  std::optional<ActionId> action_id;  // the casting that it counters
  RK_FIELDS(Dispel, kind, source_id, level, modifier, action_id)
};

// A lasting spell, by its caster.
struct SpellOf {
  CombatantId caster_id;
  std::string spell;
  RK_FIELDS(SpellOf, caster_id, spell)
};

// All that befalls a target besides damage, with its dice rolled and its durations begun.
struct Aftermath {
  std::vector<Effect> effects;
  std::vector<Effect> effects_on_source;
  int healing = 0;
  int temp_hp = 0;
  int exhaustion = 0;
  int max_hp_loss = 0;
  bool drops_to_zero = false;
  bool kills = false;
  bool breaks_concentration = false;
  std::vector<std::string> notes;
  std::vector<Cure> cures;
  std::optional<Dispel> dispel;
  std::optional<SpellOf> ends_spell;
  std::optional<Shared<Creature>> shape;  // for an effect that changes it
  bool gives_action = false;
  std::optional<int> slot;          // that returns
  std::map<std::string, int> uses;  // that return, by counter
  RK_FIELDS(Aftermath, effects, effects_on_source, healing, temp_hp, exhaustion, max_hp_loss,
            drops_to_zero, kills, breaks_concentration, notes, cures, dispel, ends_spell, shape,
            gives_action, slot, uses)
};

// What hangs on a save that an action forced.
struct Stakes {
  CombatantId source_id;
  bool is_magical = false;
  std::vector<Name> situations;
  Aftermath on_failure;
  Aftermath on_success;
  bool has_advantage = false;
  RK_FIELDS(Stakes, source_id, is_magical, situations, on_failure, on_success, has_advantage)
};

// A save against harm, a save to keep concentrating, a save to end an effect, whether a
// conditional defense holds, and whether to use a reaction.
RK_ENUM(PromptKind, save, concentration, effect, defense, reaction)

// A hit that has landed, for what rides on it.
struct LandedHit {
  CombatantId target_id;
  bool is_critical = false;
  std::optional<DamageType> damage_type;
  RK_FIELDS(LandedHit, target_id, is_critical, damage_type)
};

// A question that waits for whoever controls a combatant.
struct Prompt {
  PromptId id;
  PromptKind kind = PromptKind::save;
  std::string label;
  Ability ability = Ability::CON;
  int dc = 10;
  std::optional<Blow> blow;
  bool half_on_success = false;
  std::optional<Effect> effect;    // that a failed save inflicts, or that a successful one ends
  std::optional<int> failed_with;  // set while a legendary resistance could still turn it
  bool dm_only = false;
  bool withheld = false;  // from players, until a turn begins that they can see
  std::optional<Stakes> stakes;
  std::optional<SpellTrigger> trigger;  // of a reaction that is a spell
  std::optional<CombatantId> other_id;  // whom that spell would answer
  std::optional<ActionId> action_id;    // the casting that waits for it
  std::optional<LandedHit> hit;
  std::optional<int> part;                 // the attack of that action which missed
  List<Name, limits::list_items> retries;  // what could still turn a failed save
  RK_FIELDS(Prompt, id, kind, label, ability, dc, blow, half_on_success, effect, failed_with,
            dm_only, withheld, stakes, trigger, other_id, action_id, hit, part, retries)

  // It holds nothing up, and is gone with its owner's next action.
  bool follows_own_attack() const { return hit || part; }
};

}  // namespace rk
