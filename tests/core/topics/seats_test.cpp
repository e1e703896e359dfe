
#include "support/at_the_table.hpp"

namespace rk::test {
namespace {

using SeatRules = AtTheTable;

TEST_F(SeatRules, AGuestTakesASeatAndAFreeMemberInOneStep) {
  const auto mira = given(hero("Mira"));
  const auto seat = when(TakeSeat{"Robin", mira}, guest).seat_id;
  EXPECT_EQ(seen(mira).seat_id, seat);
  EXPECT_EQ(refused(TakeSeat{"Sam", mira}, guest).message, "Someone else already plays Mira");
  EXPECT_EQ(view().seats.size(), 1);
}

TEST_F(SeatRules, APlayersReceiptOutlastsAnyNumberOfOthersCommandsButNotTheSeat) {
  const auto player = given_a_player_of(given(hero("Mira")));
  when(RollDice{"1d6"}, player);
  const auto id = commits.back().command_id;
  for (std::size_t count = 0; count <= limits::receipts; ++count) when(RollDice{"1d6"});
  EXPECT_NE(table.receipts.find(player, id), nullptr);
  EXPECT_EQ(table.receipts.find(dm, id), nullptr);
  when(RevokeSeat{*player.seat_id});
  EXPECT_EQ(table.receipts.find(player, id), nullptr);
}

TEST_F(SeatRules, APlayerMayClaimSeveralButNoFoe) {
  const auto player = given_a_player_of(given(hero("Mira")));
  const auto owl = given(hero("Owl"));
  when(ClaimCombatant{owl}, player);
  EXPECT_EQ(seen(owl).seat_id, player.seat_id);
  EXPECT_EQ(refused(ClaimCombatant{given(foe("Orc"))}, player).code, Code::forbidden);
}

TEST_F(SeatRules, APlayerChangesOnlyTheirOwnAndOnlySomeThings) {
  const auto mira = given(hero("Mira").hp(20, 20));
  const auto tor = given(hero("Tor").hp(20, 20));
  const auto player = given_a_player_of(mira);
  when(ApplyDamage{mira, 1}, player);
  when(SetTempHp{mira, 1}, player);
  when(ToggleCondition{mira, Condition::prone}, player);
  when(ToggleConcentration{mira}, player);
  when(SetInitiative{mira, {3}}, player);
  for (const Command& command :
       std::vector<Command>{ApplyDamage{tor, 1}, SetAc{mira, {30}}, SetHidden{mira, true},
                            StartCombat{}, Undo{}, TakeSeat{"Again"}}) {
    EXPECT_EQ(refused(command, player).code, Code::forbidden);
  }
  EXPECT_EQ(refused(ApplyDamage{mira, 1}, spectator).code, Code::forbidden);
  EXPECT_EQ(refused(ApplyDamage{mira, 1}, guest).code, Code::forbidden);
}

TEST_F(SeatRules, ReassigningTakesControlAway) {
  const auto mira = given(hero("Mira").hp(20, 20));
  const auto first = given_a_player_of(mira);
  given_a_player_of(mira);
  EXPECT_EQ(refused(ApplyDamage{mira, 1}, first).message, "Mira isn't yours to change");
}

TEST_F(SeatRules, RevokingFreesWhatTheSeatHeld) {
  const auto mira = given(hero("Mira"));
  const auto seat = given_a_player_of(mira).seat_id.value();
  when(RevokeSeat{seat});
  EXPECT_EQ(seen(mira).seat_id, std::nullopt);
  EXPECT_EQ(refused(AssignSeat{mira, {seat}}).code, Code::not_found);
}

}  // namespace
}  // namespace rk::test
