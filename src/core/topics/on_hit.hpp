#pragma once

#include "core/topics/attempt.hpp"
#include "core/topics/saves.hpp"

// Spells and powers that ride on a hit, such as a smite.
namespace rk {

// Casts those that were chosen with the attack, and offers the attacker its others.
Decision follow_hit(Draft& draft, ActionInProgress& action, const Attempt& attack,
                    const ActionPart& hit);

// The hit was approved, so what rides on it waits for nobody.
Decision take_offer_on_hit(Draft& draft, const Combatant& attacker, const Prompt& offer,
                           const AnswerPrompt& answer);

}  // namespace rk
