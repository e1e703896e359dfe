#pragma once

#include "core/rulesets/bestiary.hpp"
#include "core/types/rejection.hpp"
#include "protocol/wire/library_bodies.hpp"

namespace rk {

// The creature that the editor's request describes, checked and with its derived figures.
Result<Creature> edited_creature(body::CreatureRequest edit, CreatureId id,
                                 const Bestiary& library);

}  // namespace rk
