#pragma once

#include "core/topics/decide.hpp"

namespace rk::rehearsal {

// A game with no log, no seats and no audience, in which the DM sends every command.
class Sandbox final : private IdSource {
 public:
  Sandbox(const Rulebook& rules, Shared<Bestiary> library, State state, Dice& dice)
      : state_(std::move(state)), outside_{dice, *this, rules, std::move(library)} {}

  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;

  Decision play(const Command& command);

  const Rulebook& rules() const { return outside_.rules; }
  const State& state() const { return state_; }
  const Game& game() const { return state_.game; }
  Dice& dice() const { return outside_.dice; }

  // Is called for each accepted command, with the state before it.
  std::function<void(const State&, const Outcome&)> watch;

  // So that nothing made here has the id of something made in another sandbox.
  char id_mark = '~';

 private:
  std::string next_id() override { return std::to_string(++ids_) + id_mark; }

  State state_;
  Surroundings outside_;
  int ids_ = 0;
};

// It has hit points, and some are left.
inline bool is_standing(const Combatant& combatant) {
  return combatant.hit_points && !combatant.is_down();
}

}  // namespace rk::rehearsal
