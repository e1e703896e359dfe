#pragma once

#include "core/topics/attempt.hpp"
#include "core/topics/rolls.hpp"

// The damage of an attempt before defenses: its own dice, its riders' and what effects add.
namespace rk {

void add_harm(std::vector<Damage>& damage, const Few<Harm>& harms);

DamageParts rolled_damage(Draft& draft, const Attempt& attempt, const ActionPart& part,
                          const std::vector<Damage>& dice, bool critical,
                          const DamageLuck& luck = {});

// As it was typed, or else rolled.
DamageParts damage_for(Draft& draft, const Attempt& attempt, ActionPart& part);

// Drops the extras that an earlier hit has taken since the roll, and marks the others as used.
void claim_extras(Draft& draft, ActionPart& part);

// Ends the effects whose extra damage was good for one hit.
void spend_extra_damage(Draft& draft, const Attempt& attempt, const ActionPart& part);

}  // namespace rk
