#pragma once

#include "core/table/effect.hpp"
#include "core/vocabulary/influence.hpp"

namespace rk {

RK_ENUM(PartOutcome, waiting, hit, critical, miss, saved, failed, applied)

// One attack, or what an action does to one target.
struct ActionPart {
  CombatantId actor_id;
  std::string feature;
  std::optional<CombatantId>
      target_id;  // absent once its target has fallen, until it is aimed again
  bool target_was_up = false;
  bool was_aimed_again = false;
  std::optional<D20Face> typed_roll;
  bool is_rolled = false;
  PartOutcome outcome = PartOutcome::waiting;
  std::optional<int> total;
  std::optional<RollMode> mode;
  std::optional<DamageParts> damage;
  std::optional<PromptId> reaction_offer;
  bool is_applied = false;
  RK_FIELDS(ActionPart, actor_id, feature, target_id, target_was_up, was_aimed_again, typed_roll,
            is_rolled, outcome, total, mode, damage, reaction_offer, is_applied)

  bool hits() const { return outcome == PartOutcome::hit || outcome == PartOutcome::critical; }
};

// What a combatant has done since its turn started. It is shown, and not enforced.
struct TurnUse {
  bool action = false;
  bool bonus_action = false;
  std::vector<Name> situations;       // as last tapped
  std::vector<std::string> features;  // those that are for once a round
  RK_FIELDS(TurnUse, action, bonus_action, situations, features)
};

struct SpentEffect {
  CombatantId bearer_id;
  Effect effect;
  RK_FIELDS(SpentEffect, bearer_id, effect)
};

// What a refusal gives back.
struct ActionCost {
  std::map<std::string, int> uses;  // by counter
  bool reaction = false;
  TurnUse turn_use_before;
  int allowance_round = 0;
  std::vector<SpentEffect> effects;  // those that were good for one roll
  RK_FIELDS(ActionCost, uses, reaction, turn_use_before, allowance_round, effects)
};

// An action that waits for someone, or the last attack of the turn, which the DM may yet overrule.
struct ActionInProgress {
  ActionId id;
  CombatantId actor_id;
  std::string name;
  std::vector<ActionPart> parts;
  std::optional<Name> option;
  std::vector<Name> situations;
  std::optional<RollMode> mode;
  std::optional<DamageParts> typed_damage;
  bool awaits_approval = false;
  ActionCost cost;
  RK_FIELDS(ActionInProgress, id, actor_id, name, parts, option, situations, mode, typed_damage,
            awaits_approval, cost)

  bool is_done() const { return std::ranges::all_of(parts, &ActionPart::is_applied); }
};

}  // namespace rk
