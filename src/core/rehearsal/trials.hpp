#pragma once

#include <array>

#include "core/rehearsal/tactics.hpp"

// What a tactic is worth is found by playing it, so no second set of rules estimates it.
namespace rk::rehearsal {

// The damage of one tactic to one target, once for each face of the d20.
struct Yield {
  std::array<int, 20> damage{};

  // Twenty times the expected damage, where none beyond `most` counts.
  int up_to(int most) const;
  int whole() const;
};

// Two combatants alone, on the first one's turn.
class Duel {
 public:
  Duel(const Sandbox& stage, const Shared<Bestiary>& library, const Combatant& actor,
       const Combatant& target);

  Yield yield_of(const Tactic& tactic) const;

  // The same after `first`. Absent if the rules refuse that.
  std::optional<Yield> yield_after(const Tactic& first, bool is_on_target,
                                   const Tactic& tactic) const;

  // What it gives the actor at 1 HP, or else a friend at 0.
  int healing_of(const Tactic& tactic) const;

  bool gives_an_action(const Tactic& tactic) const;

 private:
  std::optional<State> after(const State& start, const UseAction& use, bool is_on_target) const;
  Yield yield_from(const State& start, const Tactic& tactic) const;
  int damage_of(const State& start, const Tactic& tactic, int sample) const;

  const Rulebook& rules_;
  const Shared<Bestiary>& library_;
  CombatantId actor_id_;
  CombatantId target_id_;
  State start_;
};

}  // namespace rk::rehearsal
