#pragma once

#include "core/table/history.hpp"
#include "core/topics/topic.hpp"
#include "core/vocabulary/spell.hpp"

namespace rk {

struct UseAction {
  static constexpr auto allowed = Allowed::dm_or_holder;
  CombatantId combatant_id;
  Name action;
  CombatantIds target_ids;  // for several attacks, one for each; the last stands for the rest
  std::optional<Name> option;
  // Situations, and what rides on an attack; absent for the situations last given in this turn.
  std::optional<Few<Name>> with;
  List<Name, limits::attacks_per_action>
      attacks;  // the choice for each place of a multiattack, or "none"
  std::optional<RollMode> mode;
  List<D20Face, limits::attacks_per_action> rolls;
  std::optional<DamageParts> damage;  // rolled at the table, for each hit
  // The rest is for spells and powers.
  std::optional<SpellLevel> slot_level;
  std::optional<Name> feature;  // which feature or trait casts it
  std::optional<bool> again;    // uses a spell that lasts, or with false casts it anew
  std::optional<bool> ritual;
  std::optional<CreatureId> creature_id;  // to summon, or to turn into
  std::optional<Int<1, limits::summoned_at_once>> count;
  std::optional<Int<0, limits::hit_points>> amount;  // healing or its like, rolled at the table
  RK_FIELDS(UseAction, combatant_id, action, target_ids, option, with, attacks, mode, rolls, damage,
            slot_level, feature, again, ritual, creature_id, count, amount)
};

// Each makes the same action, and the targets are dealt out among them in turn.
struct Volley {
  CombatantIds combatant_ids;
  Name action;
  CombatantIds target_ids;
  std::optional<Name> option;
  Few<Name> with;
  std::optional<RollMode> mode;
  RK_FIELDS(Volley, combatant_ids, action, target_ids, option, with, mode)
};

// The DM's answer to a player's action. Refusing also gives up attacks that are left over.
struct ResolveAction {
  ActionId action_id;
  bool accept = false;
  RK_FIELDS(ResolveAction, action_id, accept)
};

// For the attacks that were left when their target fell. With no targets, it gives them up.
struct AimAgain {
  static constexpr auto allowed = Allowed::dm_or_player;
  ActionId action_id;
  CombatantIds target_ids;
  List<D20Face, limits::attacks_per_action> rolls;
  RK_FIELDS(AimAgain, action_id, target_ids, rolls)
};

struct OverruleAttack {
  ActionId action_id;
  Int<0, limits::combatants> part;
  bool hit = false;
  RK_FIELDS(OverruleAttack, action_id, part, hit)
};

struct ActionUsed {
  static constexpr bool only_tells = true;
  CombatantId combatant_id;
  std::string action;
  std::optional<int> spell_level;  // where it casts one
  RK_FIELDS(ActionUsed, combatant_id, action, spell_level)
};

struct AttackResolved {
  static constexpr bool only_tells = true;
  CombatantId combatant_id;
  CombatantId target_id;
  std::string action;
  PartOutcome outcome = PartOutcome::miss;
  RK_FIELDS(AttackResolved, combatant_id, target_id, action, outcome)
};

// Something for the DM to read now.
struct ActionNoted {
  static constexpr bool only_tells = true;
  CombatantId combatant_id;
  std::string text;
  RK_FIELDS(ActionNoted, combatant_id, text)
};

struct ActionSet {
  Shared<ActionInProgress> action;
  RK_FIELDS(ActionSet, action)
};

struct ActionClosed {
  ActionId action_id;
  CombatantId combatant_id;
  std::optional<std::string> dropped;  // its name, if it was refused or given up
  RK_FIELDS(ActionClosed, action_id, combatant_id, dropped)
};

struct TurnUseSet {
  CombatantId combatant_id;
  std::optional<TurnUse> turn_use;
  RK_FIELDS(TurnUseSet, combatant_id, turn_use)
};

// Takes back the command before, which the rest of this one plays again.
struct Rewound {
  Shared<GameEdit> restores;
  RK_FIELDS(Rewound, restores)
};

namespace seen {

struct ActionUsed {
  CombatantId combatant_id;
  std::optional<std::string> action;  // absent where it would tell what a disguised creature is
  std::optional<bool> is_spell;
  std::optional<int> spell_level;  // for the DM and its player
  RK_FIELDS(ActionUsed, combatant_id, action, is_spell, spell_level)
};

struct AttackResolved {
  CombatantId combatant_id;
  CombatantId target_id;
  std::optional<std::string> action;
  PartOutcome outcome = PartOutcome::miss;
  RK_FIELDS(AttackResolved, combatant_id, target_id, action, outcome)
};

// For the DM alone.
struct ActionNoted {
  CombatantId combatant_id;
  std::string text;
  RK_FIELDS(ActionNoted, combatant_id, text)
};

// It waits for something new, or was dropped. For the DM and its player.
struct ActionChanged {
  ActionId action_id;
  CombatantId combatant_id;
  RK_FIELDS(ActionChanged, action_id, combatant_id)
};

}  // namespace seen

struct ActionsTopic {
  using Commands = Types<UseAction, Volley, ResolveAction, AimAgain, OverruleAttack>;
  using Events =
      Types<ActionUsed, AttackResolved, ActionNoted, ActionSet, ActionClosed, TurnUseSet, Rewound>;
  using Seen =
      Types<seen::ActionUsed, seen::AttackResolved, seen::ActionNoted, seen::ActionChanged>;
};

Decision decide(Draft& draft, const Combatant& target, const UseAction& command);
Decision decide(Draft& draft, const Volley& command);
Decision decide(Draft& draft, const ResolveAction& command);
Decision decide(Draft& draft, const AimAgain& command);
Decision decide(Draft& draft, const History& history, const OverruleAttack& command);

void evolve(Game& game, const ActionSet& event);
void evolve(Game& game, const ActionClosed& event);
void evolve(Combatant& combatant, const TurnUseSet& event);
void evolve(Game& game, const Rewound& event);

void report(Reporter& viewer, const ActionUsed& event);
void report(Reporter& viewer, const AttackResolved& event);
void report(Reporter& viewer, const ActionNoted& event);
void report(Reporter& viewer, const ActionSet& event);
void report(Reporter& viewer, const ActionClosed& event);
void report(Reporter& viewer, const TurnUseSet& event);
void report(Reporter& viewer, const Rewound& event);

// A bundled creature spares the trip to storage.
bool can_do_without_library(const UseAction& command, const Rulebook& rules);

// After any command: an action goes on once what it waited for is gone.
void resume_actions(Draft& draft);

// As a turn begins that players can see, attacks that were left over or could be overruled are
// past.
void close_finished_actions(Draft& draft);

}  // namespace rk
