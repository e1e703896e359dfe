#pragma once

#include <gtest/gtest.h>

#include "core/log/recap.hpp"
#include "support/play.hpp"

namespace rk::test {

using Words = std::vector<std::string>;

// A combatant to put at the table: hero("Mira").hp(6, 20).temp_hp(7).
class Someone {
 public:
  explicit Someone(AddCombatant command) : add(std::move(command)) {}

  Someone& hp(int current, int max);
  Someone& temp_hp(int amount);
  Someone& ac(int value);
  Someone& initiative(int value);
  Someone& hidden();

  AddCombatant add;
  std::optional<int> current_hp;
  std::optional<int> temporary_hp;
};

Someone hero(const std::string& name);
Someone foe(const std::string& name);
Someone monster(const std::string& bestiary_name);  // "goblin-warrior"

// Rules are tested as moments of play: given, when, then.
class AtTheTable : public ::testing::Test, public Play {
 protected:
  CombatantId given(const Someone& someone);
  Actor given_a_player_of(const CombatantId& id);

  // Fails the test if the command is rejected.
  CommandResult when(const Command& command, const Actor& actor = dm);

  // Fails the test if the command is accepted.
  Rejection refused(const Command& command, const Actor& actor = dm);

  CombatantView seen(const CombatantId& id, const Actor& viewer = dm) const;
  Words names(const Actor& viewer = dm) const;

  // Of the last fight.
  Recap recap(const Actor& viewer = dm) const;

  // "9/20", "6/20+3", or "none".
  std::string hp(const CombatantId& id, const Actor& viewer = dm) const;

  // "Mira, round 2", or "no combat".
  std::string turn(const Actor& viewer = dm) const;
};

}  // namespace rk::test
