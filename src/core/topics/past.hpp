#pragma once

#include "core/topics/topics.hpp"

namespace rk {

// One command that still stands, with the combatants that an amendment is about.
struct PastStep {
  int position = 0;
  int round = 0;  // 0 outside a fight
  std::vector<Event> events;
  Roster<Combatant> before;
  Roster<Combatant> after;
  std::vector<CombatantId> sitting_out;  // of those
};

// What a command with a `position` needs of the log. `Recollection` gathers it.
struct Past {
  int commits = 0;
  std::optional<Game> game_then;
  std::vector<PastStep> steps;  // oldest first
};

// The damage or healing that these events gave one combatant, or with no id anyone, hit by hit.
std::vector<int> amounts_in(const std::vector<Event>& events, HpChange kind,
                            const CombatantId* id = nullptr);

// Splits an amended total over those hits: each keeps what it can, and the last takes the rest.
std::vector<int> shares_of(int total, std::vector<int> hits);

// Where working a combatant forward from `position` must begin, to count the amendments since.
int start_of_working(const Game& game, const CombatantId& id, int position);

}  // namespace rk
