#pragma once

#include <map>
#include <tuple>

#include "core/rehearsal/trials.hpp"

namespace rk::rehearsal {

// What makes its owner's attacks deal more for a while, such as a rage or a mark.
struct Boost {
  Tactic tactic;
  bool is_on_target = false;
};

// The tactics of one kind of combatant, sorted by what they are good for.
struct Playbook {
  Shared<Combatant> specimen;
  bool is_sorted = false;
  std::vector<Tactic> attacks;
  std::vector<Tactic> heals;                             // the cheapest first
  std::vector<Boost> boosts;                             // the best first
  std::vector<Tactic> surges;                            // each gives another action
  std::map<const Playbook*, std::vector<Yield>> yields;  // by the kind of target, then as `attacks`
};

// Tries each kind of combatant's tactics once, when they are first needed, for all the runs.
class Playbooks {
 public:
  explicit Playbooks(Shared<Bestiary> library) : library_(std::move(library)) {}

  // Call it for those at the start, so that no specimen is taken in mid-fight.
  void meet(const Sandbox& box);

  Playbook& of(const Sandbox& box, const Combatant& combatant);

  // One for each of the playbook's attacks.
  const std::vector<Yield>& yields_of(const Sandbox& box, Playbook& attacker,
                                      const Combatant& target);

 private:
  using Kind =
      std::tuple<std::optional<CombatantId>, std::optional<StatBlockId>, std::optional<int>, bool>;

  Playbook& unsorted_of(const Game& game, const Combatant& combatant);
  void sort_tactics(const Sandbox& box, Playbook& book);

  Shared<Bestiary> library_;
  std::map<Kind, Playbook> books_;
};

}  // namespace rk::rehearsal
