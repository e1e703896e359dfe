#pragma once

#include "core/log/fights.hpp"
#include "core/log/standing_steps.hpp"
#include "core/view/view.hpp"

namespace rk {

// Damage as far as the viewer was told of it.
struct DamageTally {
  int hits = 0;
  std::int64_t known_amount = 0;
  int hits_of_unknown_amount = 0;
  RK_FIELDS(DamageTally, hits, known_amount, hits_of_unknown_amount)
};

struct RecapRow {
  std::string name;
  Side side = Side::foe;
  DamageTally dealt;
  DamageTally taken;
  std::optional<int> fell_in_round;
  bool died = false;
  RK_FIELDS(RecapRow, name, side, dealt, taken, fell_in_round, died)
};

struct Recap {
  int rounds = 0;
  std::vector<RecapRow> combatants;  // the party first
  RK_FIELDS(Recap, rounds, combatants)
};

// Sums up a fight from what one viewer could see, so the players' copy can hold no secret.
// What was taken back doesn't count, and what was amended counts as it now stands.
class RecapBuilder {
 public:
  // `add` takes each commit from the fight's `beginning` to its last.
  RecapBuilder(Actor viewer, const Fight& fight, const Game& at_its_end, const Game& now);

  void add(const Commit& commit, const State& before, const State& after);
  Recap finish() &&;

 private:
  struct Hit {
    CombatantId target;
    std::optional<CombatantId> source;
    std::optional<int> amount;
  };

  struct Appearance {
    CombatantId id;
    std::string name;
    Side side = Side::foe;
    bool fell = false;
    bool is_dead = false;
  };

  // What one command that undo can reach adds to the recap.
  struct Entry {
    int round = 0;
    bool starts_the_fight = false;
    std::vector<Hit> hits;
    std::vector<Appearance> appearances;
  };

  std::vector<Hit> hits_in(const Commit& commit, const State& before, const State& after) const;
  Appearance appearance_of(const Combatant& combatant, const State& before,
                           const State& after) const;
  Entry entry_of(const Commit& commit, const State& before, const State& after,
                 bool is_first) const;

  // The newest that worked this combatant through the commit under way.
  const Amendment* amendment_over(const CombatantId& id) const;

  Actor viewer_;
  std::int64_t position_;
  Roster<Amendment> amendments_;
  std::multimap<CombatantId, Shared<Amendment>> by_combatant_;
  StandingSteps<Entry> entries_;
};

}  // namespace rk
