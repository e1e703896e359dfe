#pragma once

#include <span>

#include "core/dice/seeded_dice.hpp"
#include "support/play.hpp"

namespace rk::test {

struct Move {
  Command command;
  Actor actor;
};

// Makes moves of every kind from the commands' field lists, so a new command is covered as soon
// as it exists. Ids mostly name what is at the table, and numbers stay small enough to matter.
class RandomMoves {
 public:
  explicit RandomMoves(std::uint64_t seed) : dice_(seed) {}

  Move next(const Play& play);

  // A command with a position still needs `aim_at_the_past`.
  Move next(const State& state);

  // `newest` are the last of a log of so many commits.
  void aim_at_the_past(Command& command, std::span<const Commit> newest, std::int64_t commits);

  // A command of the DM's whose target is this combatant.
  Command aimed_at(const State& state, const CombatantId& target);

  int roll(int sides) { return dice_.roll(sides); }

 private:
  SeededDice dice_;
};

const CombatantId* target_of(const Command& command);

// The DM, a spectator and every seat.
std::vector<Actor> viewers_of(const State& state);

}  // namespace rk::test
