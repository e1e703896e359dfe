#pragma once

#include "core/topics/topic.hpp"

// What it takes to act.
namespace rk {

// A player is refused what the rules forbid. The DM is warned, and has the last word.
Decision object(Draft& draft, const std::string& objection);

Decision check_able(Draft& draft, const Combatant& actor, const Feature& feature);

// Pays for the action and for its parts' own uses, and returns what the first actor paid.
ActionCost pay_for(Draft& draft, const ActionInProgress& action, const Feature& feature);

void refund(Draft& draft, const ActionInProgress& action);

// Of a casting, and nothing else that it cost.
void refund_slot(Draft& draft, const ActionInProgress& action);

// For what is once a turn, whoever's turn it is. Outside a fight nothing is counted.
bool was_used_this_turn(const Draft& draft, const Combatant& user, const std::string& name);
void mark_used_this_turn(Draft& draft, const CombatantId& id, const std::string& name);

// Whether all that the price of a spell names is left.
bool can_pay(const Draft& draft, const Combatant& caster, const Price& price);

}  // namespace rk
