
#include "support/at_the_table.hpp"

namespace rk::test {
namespace {

using InitiativeRules = AtTheTable;

TEST_F(InitiativeRules, HighestGoesFirstAndTheUnsetGoLastAsTheyCame) {
  given(foe("Unset"));
  given(foe("Negative").initiative(-2));
  given(foe("Also unset"));
  given(foe("Zero").initiative(0));
  given(foe("High").initiative(15));
  EXPECT_EQ(names(), (Words{"High", "Zero", "Negative", "Unset", "Also unset"}));
}

TEST_F(InitiativeRules, TiesKeepTheOrderOfAddingWhateverCameBetween) {
  const auto a = given(foe("A").initiative(3));
  given(foe("B").initiative(12));
  when(SetInitiative{a, {12}});
  EXPECT_EQ(names(), (Words{"A", "B"}));
  when(SetInitiative{a, {}});
  EXPECT_EQ(names(), (Words{"B", "A"}));
}

TEST_F(InitiativeRules, AnAbolethRollsFromEightToTwentySeven) {
  const auto aboleth = given(monster("aboleth"));
  dice.faces = {1, 20};
  when(RollInitiative{aboleth});
  EXPECT_EQ(seen(aboleth).initiative, 8);
  when(RollInitiative{aboleth});
  EXPECT_EQ(seen(aboleth).initiative, 27);
}

TEST_F(InitiativeRules, ARollBelowZeroIsKept) {
  const auto zombie = given(monster("zombie"));
  dice.faces = {1};
  when(RollInitiative{zombie});
  EXPECT_EQ(seen(zombie).initiative, -1);
}

TEST_F(InitiativeRules, RollingAllSkipsTypedInCombatantsAndThoseWhoHaveOne) {
  const auto mira = given(hero("Mira"));
  const auto ready = given(monster("ogre").initiative(4));
  const auto aboleth = given(monster("aboleth"));
  when(RollAllInitiative{});
  EXPECT_EQ(seen(mira).initiative, std::nullopt);
  EXPECT_EQ(seen(ready).initiative, 4);
  EXPECT_EQ(seen(aboleth).initiative, 17);

  when(RollAllInitiative{});
  EXPECT_EQ(update(dm), "");
  EXPECT_EQ(refused(RollInitiative{mira}).code, Code::conflict);
}

TEST_F(InitiativeRules, PlayersCannotWorkOutAFoesModifier) {
  when(RollInitiative{given(monster("aboleth"))});
  EXPECT_EQ(log().back(), "Aboleth rolls 17 for initiative (10 on the die)");
  EXPECT_EQ(log(spectator).back(), "Aboleth's initiative is 17");
}

}  // namespace
}  // namespace rk::test
