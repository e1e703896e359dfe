#pragma once

#include "core/actions/known_spells.hpp"
#include "core/table/action_in_progress.hpp"
#include "core/table/combatant.hpp"
#include "core/topics/topic.hpp"

namespace rk {

// A reaction is offered only when it could matter. An action waits for a parry, a shield or a
// counter, and goes on without waiting for a retort.

struct Attempt;
struct AnswerPrompt;

// Those that it could use now, each at the lowest level that it can still pay for.
std::vector<KnownSpell> ready_spells(const Draft& draft, const Combatant& owner,
                                     const SpellFilter& wanted);

// Returns whether the part must wait for its target's answer.
bool offer_defense(Draft& draft, const Attempt& attempt, ActionPart& part);
bool waits_for_defense(const Draft& draft, const ActionPart& part);

// To the caster's opponents, once. Neither may be hidden.
void offer_counters(Draft& draft, ActionInProgress& action);
// For an offer, a counter under way, or the save that a counter forces.
bool waits_for_counter(const Draft& draft, const ActionInProgress& action);
// The spell that the target is casting, if it waits.
std::optional<ActionId> casting_to_counter(const Draft& draft, const Combatant& reactor,
                                           const CombatantId& target_id);

// To one whom the attacker has just hurt. `before` is what it had.
void offer_retort(Draft& draft, const CombatantId& id, const CombatantId& attacker_id,
                  const std::optional<HitPoints>& before);

Decision answer_reaction(Draft& draft, const Combatant& owner, const Prompt& offer,
                         const AnswerPrompt& answer);

void withdraw_offers(Draft& draft, const ActionInProgress& action);
// For one that has left, or can no longer be seen.
void withdraw_offers_against(Draft& draft, const CombatantId& id);
// As a turn begins that players can see.
void withdraw_retorts(Draft& draft);

}  // namespace rk
