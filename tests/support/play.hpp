#pragma once

#include <deque>
#include <string>
#include <vector>

#include "core/dice/dice.hpp"
#include "core/log/table.hpp"
#include "core/rulesets/bestiary.hpp"
#include "core/topics/past.hpp"

namespace rk::test {

inline const Actor dm{Role::dm};
inline const Actor spectator{Role::spectator};
inline const Actor guest{Role::guest};

// Shows the faces it was given, then `otherwise` (or the die's highest, if that is less).
class LoadedDice final : public Dice {
 public:
  int roll(int sides) override;

  std::deque<int> faces;
  int otherwise = 10;
};

class CountedIds final : public IdSource {
 public:
  std::string next_id() override { return prefix + std::to_string(count += step); }

  std::string prefix = "id";
  int count = 0;
  int step = 1;
};

// A table with no server around it: commands are decided and folded at once.
class Play {
 public:
  Result<CommandResult> send(const Command& command, const Actor& actor = dm);

  // For a command that `reads_past`.
  Past past_for(const Command& command) const;

  // Keeps a long set-up from being copied with the table. Nothing before now can then be amended.
  void forget_commits();

  View view(const Actor& viewer = dm) const;
  std::vector<std::string> log(const Actor& viewer = dm) const;

  // The bytes that the last command sent this viewer. Empty when it sent none.
  std::string update(const Actor& viewer) const;

  Table table;
  State start;  // before the first of `commits`
  std::vector<Commit> commits;
  std::vector<Update> updates;
  LoadedDice dice;
  CountedIds ids;
  std::int64_t now_ms = 0;
  Shared<Bestiary> library;
};

}  // namespace rk::test
