#pragma once

#include "core/topics/attempt.hpp"

// The damage of an attempt before defenses: its own dice, its riders' and what effects add.
namespace rk {

void add_harm(std::vector<Damage>& damage, const Few<Harm>& harms);

DamageParts rolled_damage(Draft& draft, const Attempt& attempt, const ActionPart& part,
                          const std::vector<Damage>& dice, bool critical);

// As it was typed, or else rolled.
DamageParts damage_for(Draft& draft, const Attempt& attempt, const ActionPart& part);

// Ends the effects whose extra damage was good for one hit.
void spend_extra_damage(Draft& draft, const Attempt& attempt, const ActionPart& part);

}  // namespace rk
