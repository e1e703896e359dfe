#pragma once

#include "core/topics/topic.hpp"
#include "core/vocabulary/automation.hpp"

namespace rk {

// Ends conditions and effects, and brings back the fallen.
void cure(Draft& draft, const CombatantId& id, const Cure& remedy);

}  // namespace rk
