#include <gtest/gtest.h>

#include "support/at_the_table.hpp"
#include "support/sample_characters.hpp"

namespace rk::test {
namespace {

class Spoils : public AtTheTable {
 protected:
  void win_against(const Someone& someone) {
    const auto id = given(someone);
    when(StartCombat{});
    when(SetCurrentHp{id, 0});
    when(EndCombat{});
  }

  int xp() const { return view().characters.at(mira).character->xp.value(); }

  CombatantId mira = when(CreateCharacter{fifth("dwarf", "wizard", 1)}).combatant_ids->front();
};

TEST_F(Spoils, DecliningGivesNobodyXpAndTellsPlayersNothing) {
  win_against(monster("ogre"));
  EXPECT_EQ(view().xp_offer, (XpOffer{450, 450}));
  when(DeclineXp{});
  EXPECT_EQ(view().xp_offer, std::nullopt);
  EXPECT_EQ(xp(), 0);
  EXPECT_EQ(update(spectator), "");
  when(Undo{});
  EXPECT_EQ(view().xp_offer, (XpOffer{450, 450}));
}

TEST_F(Spoils, DeclinedFoesAreNotOfferedAgain) {
  win_against(monster("ogre"));
  when(DeclineXp{});
  when(DeclineXp{});
  win_against(monster("goblin-warrior"));
  EXPECT_EQ(view().xp_offer, (XpOffer{50, 50}));
}

}  // namespace
}  // namespace rk::test
