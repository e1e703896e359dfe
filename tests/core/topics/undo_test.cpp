
#include "support/at_the_table.hpp"

namespace rk::test {
namespace {

using UndoRules = AtTheTable;

TEST_F(UndoRules, OneUndoTakesBackOneWholeCommand) {
  given(hero("Mira").initiative(12));
  when(AddCombatant{.creature_id = CreatureId{"srd52-ogre"}, .count = 5});
  when(StartCombat{});
  const auto before = table.state.game;
  when(ClearEncounter{});
  when(Undo{});
  EXPECT_TRUE(table.state.game == before);
}

TEST_F(UndoRules, ItGoesAHundredDeepAndComesAllTheWayBack) {
  const auto mira = given(hero("Mira").hp(500, 500));
  for (int hit = 0; hit < 120; ++hit) when(ApplyDamage{mira, 1});
  for (int step = 0; step < 100; ++step) when(Undo{});
  EXPECT_EQ(hp(mira), "480/500");
  EXPECT_EQ(refused(Undo{}).message, "There is nothing to undo");
  for (int step = 0; step < 100; ++step) when(Redo{});
  EXPECT_EQ(hp(mira), "380/500");
  EXPECT_EQ(refused(Redo{}).message, "There is nothing to redo");
}

TEST_F(UndoRules, AFightWhoseStartIsUndoneAndRedoneKeepsItsPlaceInTheLog) {
  given(foe("Orc"));
  when(StartCombat{});
  when(Undo{});
  EXPECT_EQ(table.fights.at(0).is_undone, true);
  when(Redo{});
  ASSERT_EQ(table.fights.size(), 1);
  EXPECT_TRUE(table.fights[0] == (Fight{.name = "Orc", .first = 2, .last = 4}));
}

TEST_F(UndoRules, ANewCommandEndsRedo) {
  const auto mira = given(hero("Mira").hp(20, 20));
  when(ApplyDamage{mira, 1});
  when(Undo{});
  when(ApplyDamage{mira, 2});
  EXPECT_EQ(refused(Redo{}).code, Code::conflict);
}

TEST_F(UndoRules, ItSaysWhatItWillTakeBackWhoeverSentIt) {
  const auto mira = given(hero("Mira").hp(20, 20));
  when(ApplyDamage{mira, 7}, given_a_player_of(mira));
  EXPECT_EQ(view().undo_label, "Mira takes 7 damage");
  when(Undo{});
  EXPECT_EQ(view().redo_label, "Mira takes 7 damage");
  EXPECT_EQ(log(spectator).back(), "Undone: Mira takes 7 damage");
  EXPECT_EQ(view(spectator).redo_label, std::nullopt);
}

TEST_F(UndoRules, ItNeverRevivesARevokedSeat) {
  const auto mira = given(hero("Mira").hp(20, 20));
  const auto player = given_a_player_of(mira);
  when(ApplyDamage{mira, 7});
  when(RevokeSeat{player.seat_id.value()});
  when(Undo{});
  EXPECT_EQ(hp(mira), "20/20");
  EXPECT_TRUE(view().seats.empty());
}

TEST_F(UndoRules, ARestoredCombatantReturnsToItsPlayer) {
  const auto mira = given(hero("Mira"));
  const auto player = given_a_player_of(mira);
  when(RemoveCombatant{mira});
  when(Undo{});
  EXPECT_EQ(seen(mira).seat_id, player.seat_id);
}

}  // namespace
}  // namespace rk::test
