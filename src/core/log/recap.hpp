#pragma once

#include "core/log/commit.hpp"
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
// What was undone doesn't count.
class RecapBuilder {
 public:
  explicit RecapBuilder(Actor viewer) : viewer_(std::move(viewer)) {}

  void add(const Commit& commit, const State& before, const State& after);
  Recap finish() const;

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
    bool replays_the_last = false;  // as when a hit is overruled
    std::vector<Hit> hits;
    std::vector<Appearance> appearances;
  };

  Entry entry_of(const Commit& commit, const State& before, const State& after) const;

  Actor viewer_;
  std::vector<Entry> done_;
  std::vector<Entry> undone_;
};

}  // namespace rk
