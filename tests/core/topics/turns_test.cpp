
#include "support/at_the_table.hpp"

namespace rk::test {
namespace {

class TurnRules : public AtTheTable {
 protected:
  void given_a_fight(int first, int second, int third) {
    a = given(foe("A").hp(9, 9).initiative(first));
    b = given(foe("B").hp(9, 9).initiative(second));
    c = given(foe("C").hp(9, 9).initiative(third));
    when(StartCombat{});
  }

  CombatantId a, b, c;
};

TEST_F(TurnRules, NothingMovesBeforeCombatStarts) {
  EXPECT_EQ(refused(StartCombat{}).message, "Add a combatant before starting combat");
  given(foe("A"));
  EXPECT_EQ(turn(), "no combat");
  EXPECT_EQ(refused(NextTurn{}).code, Code::conflict);
  when(StartCombat{});
  EXPECT_EQ(turn(), "A, round 1");
  EXPECT_EQ(refused(StartCombat{}).code, Code::conflict);
}

TEST_F(TurnRules, RemovingAnEarlierTiedCombatantSkipsNobody) {
  given_a_fight(10, 10, 10);
  when(NextTurn{});
  when(RemoveCombatant{a});
  when(NextTurn{});
  EXPECT_EQ(turn(), "C, round 1");
}

TEST_F(TurnRules, RemovingTheActiveCombatantPassesTheTurn) {
  given_a_fight(20, 15, 10);
  when(NextTurn{});
  when(RemoveCombatant{b});
  EXPECT_EQ(turn(), "C, round 1");
  when(RemoveCombatant{c});
  EXPECT_EQ(turn(), "A, round 2");
  when(RemoveCombatant{a});
  EXPECT_EQ(turn(), "no combat");
}

TEST_F(TurnRules, TheTurnFollowsItsCombatantThroughAReorder) {
  given_a_fight(20, 15, 10);
  when(NextTurn{});
  when(SetInitiative{c, {18}});
  EXPECT_EQ(turn(), "B, round 1");
  when(SetInitiative{b, {30}});
  EXPECT_EQ(turn(), "B, round 1");
}

TEST_F(TurnRules, AFallenFoeAtTheHeadIsSkippedAndTheRoundRisesByOne) {
  given_a_fight(20, 15, 10);
  when(NextTurn{});
  when(ApplyDamage{a, 9});
  when(NextTurn{});
  EXPECT_EQ(view(spectator).next_id, b);
  when(NextTurn{});
  EXPECT_EQ(turn(), "B, round 2");
  when(PreviousTurn{});
  EXPECT_EQ(turn(), "C, round 1");
}

TEST_F(TurnRules, AFallenPartyMemberKeepsItsTurn) {
  given(foe("Orc").initiative(20));
  given(hero("Mira").hp(0, 20).initiative(10));
  when(StartCombat{});
  when(NextTurn{});
  EXPECT_EQ(turn(), "Mira, round 1");
}

TEST_F(TurnRules, WithEveryoneFallenTheTurnStillMoves) {
  given_a_fight(20, 15, 10);
  for (const auto& id : {a, b, c}) when(ApplyDamage{id, 9});
  when(NextTurn{});
  EXPECT_EQ(turn(), "B, round 1");
}

TEST_F(TurnRules, ThereIsNoTurnBeforeTheFirst) {
  given_a_fight(20, 15, 10);
  EXPECT_EQ(refused(PreviousTurn{}).message, "This is the first turn");
}

TEST_F(TurnRules, TwoDevicesPressingNextMoveTheTurnOnce) {
  given_a_fight(20, 15, 10);
  when(NextTurn{.from = a});
  EXPECT_EQ(refused(NextTurn{.from = a}).message, "The turn has already moved to B");
  EXPECT_EQ(refused(PreviousTurn{.from = a}).code, Code::conflict);
}

TEST_F(TurnRules, EndingATurnThatIsNotYoursDoesNothing) {
  given_a_fight(20, 15, 10);
  when(EndTurn{b});
  EXPECT_EQ(turn(), "A, round 1");
  when(EndTurn{a});
  EXPECT_EQ(turn(), "B, round 1");
}

TEST_F(TurnRules, ALatecomerWithoutInitiativeGoesLast) {
  given_a_fight(20, 15, -3);
  given(foe("D"));
  EXPECT_EQ(names().back(), "D");
}

TEST_F(TurnRules, EndingCombatKeepsEveryoneAndClearingKeepsOnlyTheParty) {
  const auto mira = given(hero("Mira").hp(9, 20).initiative(12));
  given_a_fight(20, 15, 10);
  when(EndCombat{});
  EXPECT_EQ(turn(spectator), "no combat");
  EXPECT_EQ(names().size(), 4);

  when(StartCombat{});
  when(ClearEncounter{});
  EXPECT_EQ(turn(), "no combat");
  EXPECT_EQ(names(), Words{"Mira"});
  EXPECT_EQ(hp(mira), "9/20");
  EXPECT_EQ(seen(mira).initiative, std::nullopt);
}

}  // namespace
}  // namespace rk::test
