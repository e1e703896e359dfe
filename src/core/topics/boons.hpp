#pragma once

#include <span>

#include "core/topics/resolution.hpp"

namespace rk {

// Healing, and the other amounts that a spell rolls once for all its targets.

// Gives each part of one step its share. A part that a pool doesn't cover is done.
void deal_out_boon(Draft& draft, const Attempt& attempt, std::span<ActionPart> parts,
                   std::optional<int> typed = std::nullopt);

void add_boon(Aftermath& aftermath, const Attempt& attempt, int amount);

}  // namespace rk
