#pragma once

#include <functional>

#include "core/log/commit.hpp"
#include "core/topics/report.hpp"
#include "core/view/scope.hpp"

// Who is told of a commit apart from the public, and what each is shown.
namespace rk {

struct Rulebook;

// One commit as one viewer sees it. The views hold only the parts that may differ.
struct Update {
  explicit Update(Actor who) : viewer(std::move(who)) {}

  Actor viewer;
  Report report;
  View before;
  View after;

  bool is_empty() const { return report.events.empty() && before == after; }
};

// Places among one commit's updates. Those of seats follow.
inline constexpr std::size_t for_the_dm = 0;
inline constexpr std::size_t for_everyone = 1;

// Whether anyone will be sent this viewer's update. A player's makes it true of the public's too.
using IsWatching = std::function<bool(const Actor&)>;

// Whether a player knows of a hidden combatant, or of a hidden turn: their own.
bool sees_past_the_public(const Actor& player, const State& state);

std::vector<Update> blank_updates(const Commit& commit, const State& before, const State& after,
                                  const Scope& scope);

// Fills in the views of those who are watching, all but the DM's undo history.
void project_updates(const Rulebook& rules, const State& before, const State& after,
                     const Scope& scope, std::vector<Update>& updates,
                     const IsWatching& is_watching);

const Update& update_for(const Actor& viewer, const std::vector<Update>& updates);

}  // namespace rk
