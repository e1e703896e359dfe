#pragma once

#include "core/rehearsal/playbooks.hpp"
#include "core/rehearsal/rehearsal.hpp"

namespace rk::rehearsal {

// Each feature, spell and power of the combatant's that a rehearsal leaves out, or part of.
std::vector<Unmodelled> unmodelled_of(const Rulebook& rules, const Game& game,
                                      const Playbook& book);

}  // namespace rk::rehearsal
