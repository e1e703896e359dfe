#pragma once

#include "core/rehearsal/sandbox.hpp"

namespace rk::rehearsal {

// Answers every question that waits: saves are rolled, and all that is offered is taken.
void answer_prompts(Sandbox& box);

}  // namespace rk::rehearsal
