#pragma once

#include "files/characters/foundry/actor.hpp"

namespace rk::foreign::foundry {

// Gives the feature a power if its item plainly heals, or deals damage after a save.
void read_power(const Actor& actor, const Item& item, ForeignFeature& feature);

}  // namespace rk::foreign::foundry
