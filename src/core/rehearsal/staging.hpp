#pragma once

#include "core/rehearsal/policy.hpp"

namespace rk::rehearsal {

// How one member of the party, or one ally, came out of a run.
struct Fate {
  bool fell = false;
  bool died = false;
  int hp_lost = 0;
  std::map<std::string, int> spent;
};

struct Run {
  FightEnd end = FightEnd::undecided;
  int rounds = 0;
  std::vector<Fate> fates;  // as `Staging::members`
};

// One fight, set up to be played any number of times.
class Staging {
 public:
  static Result<Staging> of(const Rulebook& rules, const Shared<Bestiary>& library,
                            const Game& game, FoeGroups groups, Style style);

  const std::vector<Shared<Combatant>>& members() const { return members_; }

  // Absent if it had to stop. The same seed gives the same run.
  std::optional<Run> play(std::uint64_t seed, const std::function<bool()>& must_stop,
                          std::vector<StoryLine>* story = nullptr);

  std::vector<Unmodelled> unmodelled();

 private:
  Staging(const Rulebook& rules, const Shared<Bestiary>& library, FoeGroups groups, Style style)
      : rules_(&rules),
        library_(library),
        groups_(std::move(groups)),
        style_(style),
        playbooks_(library) {}

  Result<State> with_foes(Dice& dice) const;
  Fate fate_of(const Combatant& member, const Game& end, bool fell) const;

  const Rulebook* rules_;
  Shared<Bestiary> library_;
  FoeGroups groups_;
  Style style_;
  Playbooks playbooks_;
  State party_;
  State ready_;  // with the foes in, and nobody's initiative rolled
  std::vector<Shared<Combatant>> members_;
  std::vector<Unmodelled> left_out_;
};

}  // namespace rk::rehearsal
