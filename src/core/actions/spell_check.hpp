#pragma once

#include "core/types/rejection.hpp"
#include "core/vocabulary/trait.hpp"

namespace rk {

// What the codec can't see: that its parts fit together, and that its dice can be rolled at any
// level. A rejection names the field.
Result<void> check_spell(const Shared<Spell>& spell);

// A power may also cost no action, and leave an amount to its user.
Result<void> check_power(const Power& power);

}  // namespace rk
