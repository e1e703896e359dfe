#pragma once

#include "core/table/effect.hpp"
#include "core/vocabulary/influence.hpp"

namespace rk {

RK_ENUM(PartOutcome, waiting, hit, critical, miss, saved, failed, applied)

// Damage that a hit adds once a turn. It is rolled apart, since an earlier hit may yet take it.
struct ExtraDamage {
  std::string source;
  DamageParts damage;
  RK_FIELDS(ExtraDamage, source, damage)
};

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
  std::optional<StepIndex> step;  // of a spell
  std::optional<int> boon;
  bool doubles_dice = false;  // if it hits
  bool is_overruled = false;
  std::vector<ExtraDamage> extras;
  std::optional<int> face;  // of an attack's d20
  RK_FIELDS(ActionPart, actor_id, feature, target_id, target_was_up, was_aimed_again, typed_roll,
            is_rolled, outcome, total, mode, damage, reaction_offer, is_applied, step, boon,
            doubles_dice, is_overruled, extras, face)

  bool hits() const { return outcome == PartOutcome::hit || outcome == PartOutcome::critical; }
  bool is_attack() const { return hits() || outcome == PartOutcome::miss; }
  bool can_go_on() const { return target_id && !is_applied; }

  DamageParts whole_damage() const {
    auto whole = damage.value_or(DamageParts{});
    if (extras.empty()) return whole;
    for (const auto& extra : extras)
      whole.insert(whole.end(), extra.damage.begin(), extra.damage.end());
    return merged_by_type(whole);
  }
};

struct UsedInTurn {
  std::string name;
  TurnStamp turn;
  RK_FIELDS(UsedInTurn, name, turn)
};

// What a combatant has done since its turn started. It is shown, and not enforced.
struct TurnUse {
  bool action = false;
  bool bonus_action = false;
  std::vector<Name> situations;               // as last tapped
  std::vector<std::string> features;          // those that are for once a round
  std::optional<int> attacks_left;            // of an action that has several
  List<UsedInTurn, limits::own_traits> once;  // what is for once a turn, anyone's turn
  RK_FIELDS(TurnUse, action, bonus_action, situations, features, attacks_left, once)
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
  std::optional<int> slot;           // a character's
  RK_FIELDS(ActionCost, uses, reaction, turn_use_before, allowance_round, effects, slot)
};

// A spell from the moment that it is aimed. It takes hold once nobody can refuse or counter it.
struct Casting {
  Cast cast;
  Price price;
  bool is_again = false;
  bool is_ritual = false;
  std::vector<CombatantId> target_ids;
  std::optional<Shared<Creature>> creature;  // to summon, or to turn into
  int count = 0;                             // to summon
  std::optional<int> typed_boon;
  bool was_offered = false;  // to those who could counter it
  bool has_taken_hold = false;
  std::optional<ActionId> answered_id;  // the casting that it counters
  RK_FIELDS(Casting, cast, price, is_again, is_ritual, target_ids, creature, count, typed_boon,
            was_offered, has_taken_hold, answered_id)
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
  std::optional<Casting> casting;
  std::vector<Casting> smites;  // each is cast with the first hit that it can ride on
  RK_FIELDS(ActionInProgress, id, actor_id, name, parts, option, situations, mode, typed_damage,
            awaits_approval, cost, casting, smites)

  bool has_yet_to_take_hold() const { return casting && !casting->has_taken_hold; }

  bool is_done() const {
    return !has_yet_to_take_hold() && std::ranges::all_of(parts, &ActionPart::is_applied);
  }

  // Without being aimed again.
  bool can_go_on() const {
    return has_yet_to_take_hold() || std::ranges::any_of(parts, &ActionPart::can_go_on);
  }
};

}  // namespace rk
