#pragma once

#include "core/topics/topic.hpp"
#include "core/vocabulary/choice.hpp"

namespace rk {

struct AwardXp {
  Int<1, limits::experience> amount;
  std::optional<CombatantIds> combatant_ids;  // absent for every character
  std::optional<bool> split;                  // shares the amount, where otherwise each gets it all
  std::optional<StepId> after_step_id;
  // Whether this is the fight's offer. Without it, an amount that the offer names is taken for it.
  std::optional<bool> takes_offer;
  RK_FIELDS(AwardXp, amount, combatant_ids, split, after_step_id, takes_offer)
};

// Dismisses the last fight's offer.
struct DeclineXp {
  std::optional<StepId> after_step_id;
  RK_FIELDS(DeclineXp, after_step_id)
};

// A milestone: offers the next level, whatever the XP.
struct GrantLevel {
  std::optional<CombatantIds> combatant_ids;  // absent for every character
  std::optional<StepId> after_step_id;
  RK_FIELDS(GrantLevel, combatant_ids, after_step_id)
};

struct LevelUp {
  static constexpr auto allowed = Allowed::dm_or_holder;
  CombatantId combatant_id;
  std::optional<Int<1, 12>> roll;  // a hit die rolled at the table
  std::optional<Level> level;      // the one to reach
  std::optional<LevelChoices> choices;
  RK_FIELDS(LevelUp, combatant_id, roll, level, choices)
};

struct XpAwarded {
  CombatantId combatant_id;
  int amount = 0;
  int xp_after = 0;
  RK_FIELDS(XpAwarded, combatant_id, amount, xp_after)
};

struct LevelGranted {
  CombatantId combatant_id;
  RK_FIELDS(LevelGranted, combatant_id)
};

struct LevelGained {
  CombatantId combatant_id;
  LevelSummary summary;
  RK_FIELDS(LevelGained, combatant_id, summary)
};

struct SpoilsSet {
  Spoils spoils;
  bool declined = false;
  bool offered = false;
  RK_FIELDS(SpoilsSet, spoils, declined, offered)
};

namespace seen {

struct XpAwarded {
  CombatantId combatant_id;
  int amount = 0;
  RK_FIELDS(XpAwarded, combatant_id, amount)
};

struct LevelGranted {
  CombatantId combatant_id;
  RK_FIELDS(LevelGranted, combatant_id)
};

struct LevelGained {
  CombatantId combatant_id;
  int level = 2;
  std::optional<LevelSummary> summary;  // for the DM and its player
  RK_FIELDS(LevelGained, combatant_id, level, summary)
};

// For the DM alone.
struct XpOffered {
  std::optional<XpOffer> offer;
  RK_FIELDS(XpOffered, offer)
};

}  // namespace seen

struct AdvancementTopic {
  using Commands = Types<AwardXp, DeclineXp, GrantLevel, LevelUp>;
  using Events = Types<XpAwarded, LevelGranted, LevelGained, SpoilsSet>;
  using Seen = Types<seen::XpAwarded, seen::LevelGranted, seen::LevelGained, seen::XpOffered>;
};

Decision decide(Draft& draft, const AwardXp& command);
Accepted decide(Draft& draft, const DeclineXp& command);
Decision decide(Draft& draft, const GrantLevel& command);
Decision decide(Draft& draft, const Combatant& target, const LevelUp& command);

void evolve(CharacterRecord& record, const XpAwarded& event);
void evolve(CharacterRecord& record, const LevelGranted& event);
void evolve(CharacterRecord& record, const LevelGained& event);
void evolve(Game& game, const SpoilsSet& event);

void report(Reporter& viewer, const XpAwarded& event);
void report(Reporter& viewer, const LevelGranted& event);
void report(Reporter& viewer, const LevelGained& event);
void report(Reporter& viewer, const SpoilsSet& event);

// Keeps the XP of a foe that is about to be removed from a running fight.
void count_spoils(Draft& draft, const Combatant& leaving);

void offer_spoils(Draft& draft);

}  // namespace rk
