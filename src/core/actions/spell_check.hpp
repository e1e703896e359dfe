#pragma once

#include "core/types/rejection.hpp"
#include "core/vocabulary/spell.hpp"

namespace rk {

// What the codec can't see: that its parts fit together, and that its dice can be rolled at any
// level. A rejection names the field.
Result<void> check_spell(const Shared<Spell>& spell);

}  // namespace rk
