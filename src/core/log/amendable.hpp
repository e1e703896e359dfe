#pragma once

#include "core/log/commit.hpp"
#include "core/topics/report.hpp"

// What a DM's screen needs to offer an amendment.
namespace rk {

// Gives the DM's lines of damage and healing their command's position.
void mark_amendable(Report& dms, std::int64_t position);

// All the damage or healing that one command gave one combatant.
struct PastChange {
  CombatantId combatant_id;
  std::string name;
  HpChange kind = HpChange::damage;
  int amount = 0;
  std::optional<int> amended_to;
  RK_FIELDS(PastChange, combatant_id, name, kind, amount, amended_to)
};

// `then` is the game before the commit.
std::vector<PastChange> changes_in(const Commit& commit, std::int64_t position, const Game& then,
                                   const Game& now);

}  // namespace rk
