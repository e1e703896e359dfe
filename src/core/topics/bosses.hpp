#pragma once

#include "core/topics/topic.hpp"
#include "core/vocabulary/counters.hpp"

namespace rk {

// Spends what the feature costs: its own use or charge, a legendary action or the reaction.
struct UseFeature {
  CombatantId combatant_id;
  Name feature;
  RK_FIELDS(UseFeature, combatant_id, feature)
};

struct SetUses {
  CombatantId combatant_id;
  Name counter;
  Int<0, limits::counter_uses> left;
  RK_FIELDS(SetUses, combatant_id, counter, left)
};

// Counts from what is left when it arrives, so two taps are two uses.
struct ChangeUses {
  static constexpr auto allowed = Allowed::dm_or_holder;
  CombatantId combatant_id;
  Name counter;
  Int<-limits::counter_uses, limits::counter_uses> by;
  RK_FIELDS(ChangeUses, combatant_id, counter, by)
};

struct SetReaction {
  static constexpr auto allowed = Allowed::dm_or_holder;
  CombatantId combatant_id;
  bool used = false;
  RK_FIELDS(SetReaction, combatant_id, used)
};

// In its lair a creature has its lair counts, and the lair has a turn at 20.
struct SetLair {
  CombatantId combatant_id;
  bool active = false;
  RK_FIELDS(SetLair, combatant_id, active)
};

struct UsesSet {
  CombatantId combatant_id;
  std::string counter;
  int spent = 0;
  int left = 0;
  RK_FIELDS(UsesSet, combatant_id, counter, spent, left)
};

struct ReactionSet {
  CombatantId combatant_id;
  bool used = false;
  bool is_upkeep = false;  // the marker moved
  RK_FIELDS(ReactionSet, combatant_id, used, is_upkeep)
};

struct LairSet {
  CombatantId combatant_id;
  bool active = false;
  RK_FIELDS(LairSet, combatant_id, active)
};

struct LairStilled {
  CombatantId combatant_id;
  bool is_still = false;
  RK_FIELDS(LairStilled, combatant_id, is_still)
};

struct FeatureUsed {
  static constexpr bool only_tells = true;
  CombatantId combatant_id;
  std::string feature;
  RK_FIELDS(FeatureUsed, combatant_id, feature)
};

namespace seen {

struct UsesSet {
  CombatantId combatant_id;
  std::string counter;
  int left = 0;
  RK_FIELDS(UsesSet, combatant_id, counter, left)
};

struct ReactionUsed {
  CombatantId combatant_id;
  RK_FIELDS(ReactionUsed, combatant_id)
};

struct FeatureUsed {
  CombatantId combatant_id;
  std::string feature;
  RK_FIELDS(FeatureUsed, combatant_id, feature)
};

}  // namespace seen

struct BossesTopic {
  using Commands = Types<UseFeature, SetUses, SetReaction, SetLair, ChangeUses>;
  using Events = Types<UsesSet, ReactionSet, LairSet, LairStilled, FeatureUsed>;
  using Seen = Types<seen::UsesSet, seen::ReactionUsed, seen::FeatureUsed>;
};

Decision decide(Draft& draft, const Combatant& target, const UseFeature& command);
Decision decide(Draft& draft, const Combatant& target, const SetUses& command);
Decision decide(Draft& draft, const Combatant& target, const ChangeUses& command);
Accepted decide(Draft& draft, const Combatant& target, const SetReaction& command);
Decision decide(Draft& draft, const Combatant& target, const SetLair& command);

void evolve(Combatant& combatant, const UsesSet& event);
void evolve(Combatant& combatant, const ReactionSet& event);
void evolve(Combatant& combatant, const LairSet& event);
void evolve(Combatant& combatant, const LairStilled& event);

void report(Reporter& viewer, const UsesSet& event);
void report(Reporter& viewer, const ReactionSet& event);
void report(Reporter& viewer, const LairSet& event);
void report(Reporter& viewer, const LairStilled& event);
void report(Reporter& viewer, const FeatureUsed& event);

Result<const Feature*> find_feature(const Draft& draft, const Combatant& owner,
                                    const std::string& name);

// The combatant that stands for the turn of this one's lair.
std::optional<Shared<Combatant>> lair_of(const Game& game, const Combatant& owner);

// Never refuses: with nothing left to spend, it warns.
void spend_for(Draft& draft, const CombatantId& id, const Feature& feature);

int uses_left(const Draft& draft, const CombatantId& id, const std::string& counter);
void spend_use(Draft& draft, const CombatantId& id, const std::string& counter, int uses = 1);

TurnAllowance allowance_spent(const Combatant& combatant);
void set_allowance_spent(Draft& draft, const CombatantId& id, const TurnAllowance& spent);

// Gives back the reaction, and fills the counters that fill at this time or sooner.
void refill(Draft& draft, const CombatantId& id, Refill time);

void roll_recharges(Draft& draft, const CombatantId& id);

}  // namespace rk
