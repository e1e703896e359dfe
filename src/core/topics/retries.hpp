#pragma once

#include "core/topics/attempt.hpp"
#include "core/topics/saves.hpp"

// Dice that are held until a roll has gone wrong, such as inspiration.
namespace rk {

// By the names of their sources.
std::vector<Name> retries_for(const Draft& draft, const Combatant& roller, D20Test test,
                              std::optional<Ability> ability = std::nullopt);

struct Retry {
  bool rolls_again = false;
  int bonus = 0;
};

// Uses it up. `typed` is the face of a bonus die.
Result<Retry> spend_retry(Draft& draft, const CombatantId& id, D20Test test,
                          std::optional<Ability> ability, const std::string& source,
                          std::optional<D20Face> typed);

void offer_retries(Draft& draft, const ActionInProgress& action, const ActionPart& miss);
bool may_be_retried(const Draft& draft, const ActionInProgress& action);
Decision retry_attack(Draft& draft, const Combatant& attacker, const Prompt& offer,
                      const AnswerPrompt& answer);

}  // namespace rk
