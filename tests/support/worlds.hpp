#pragma once

#include <set>

#include "support/random_play.hpp"

namespace rk::test {

// ROUNDKEEPER_SEEDS multiplies the seeds of every seeded test, and ROUNDKEEPER_SEED names one.
std::vector<std::uint64_t> seeds(std::uint64_t usual_count);

// One game can't be expected to reach all that the usual seeds do.
bool is_one_seed_named();

template <class... C>
bool is_one_of(const Command& command) {
  return (std::holds_alternative<C>(command) || ...);
}

// A table, and every byte that its players and spectators were sent.
struct World : Play {
  bool play(const Command& command, const Actor& actor, const std::string& id_prefix);

  const Combatant* find(const CombatantId* id) const {
    return id ? table.state.game.combatants.find(*id) : nullptr;
  }

  std::map<std::string, std::vector<std::string>> frames;  // by seat
  Move last_move;
};

std::string in_words(const Move& move);

void expect_players_cannot_tell(World& one, World& other);

// Fails for each kind of command that no world of a test accepted.
class Coverage {
 public:
  void note(const Command& accepted) { kinds_.insert(accepted.index()); }
  void expect_every_command() const;

 private:
  std::set<std::size_t> kinds_;
};

}  // namespace rk::test
