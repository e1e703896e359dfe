#include <gtest/gtest.h>

#include "core/log/recap.hpp"
#include "core/topics/evolve.hpp"
#include "support/four_in_a_fight.hpp"
#include "support/sample_characters.hpp"

namespace rk::test {
namespace {

class Campaign : public FourInAFight {
 protected:
  CharacterView sheet(const Actor& viewer = dm) const { return view(viewer).characters.at(ilse); }

  bool is_named_in_log(const std::string& name, const Actor& viewer) const {
    return std::ranges::any_of(
        log(viewer), [&](const std::string& line) { return line.find(name) != std::string::npos; });
  }

  CombatantId ilse = when(CreateCharacter{fifth("dwarf", "wizard", 3)}).combatant_ids->front();
  Actor player = given_a_player_of(ilse);
};

TEST_F(Campaign, AScreenOpenedLaterReadsNothingOfOneHiddenDisguisedOrTakenBack) {
  const auto assassin = given(foe("Assassin").hp(9, 9));
  when(ApplyDamage{assassin, 1});
  when(Undo{});
  when(SetHidden{assassin, true});
  when(SetCoverName{given(foe("Doppelganger")), {"Innkeeper"}});
  EXPECT_EQ(update(spectator).find("Doppelganger"), std::string::npos);
  given(foe("Mimic"));
  when(Undo{});
  for (const auto* name : {"Assassin", "Doppelganger", "Innkeeper", "Mimic"}) {
    EXPECT_FALSE(is_named_in_log(name, player)) << name;
    EXPECT_TRUE(is_named_in_log(name, dm)) << name;
  }
}

TEST_F(Campaign, AHiddenCharactersPlayerKeepsPlayingIt) {
  when(SetInitiative{ilse, {18}});
  when(SetHidden{ilse, true});
  when(StartCombat{});
  when_turns_pass(1);
  EXPECT_EQ(view(player).active_id, ilse);
  EXPECT_EQ(seen(ilse, player).hidden, true);
  EXPECT_EQ(turn(spectator), "Mira, round 1");
  when(ApplyDamage{ilse, 1}, player);
  EXPECT_EQ(update(spectator), "");
  when(EndTurn{ilse, 1}, player);
  EXPECT_EQ(turn(player), "Ogre, round 1");
}

TEST_F(Campaign, ACharacterHasOneRealNameWhateverItsCover) {
  when(RenameCombatant{ilse, "Ilsa"});
  when(SetCoverName{ilse, {"Stranger"}});
  auto edited = *sheet(player).character;
  EXPECT_EQ(edited.name, "Ilsa");
  edited.name = "Stranger";
  edited.armor_bonus = 1;
  when(EditCharacter{ilse, edited}, player);
  EXPECT_EQ(seen(ilse).name, "Ilsa");
  EXPECT_EQ(sheet().character->name, "Ilsa");
}

TEST_F(Campaign, APlayerOnANewPhoneGetsAllThatTheLostSeatHeld) {
  when(AssignSeat{wolf, {player.seat_id}});
  const auto seat = when(TakeSeat{.name = "Robin", .asks_for = ilse}, guest).seat_id.value();
  EXPECT_EQ(view().seats.at(seat).asks_for, ilse);
  EXPECT_EQ(view(spectator).seats.at(seat).asks_for, std::nullopt);
  EXPECT_EQ(refused(AnswerSeatRequest{seat, true, wolf}).code, Code::conflict);
  when(AnswerSeatRequest{seat, true, ilse});
  EXPECT_EQ(seen(ilse).seat_id, seat);
  EXPECT_EQ(seen(wolf).seat_id, seat);
  EXPECT_EQ(view().seats.size(), 1);
  EXPECT_EQ(refused(AnswerSeatRequest{seat, true}).code, Code::conflict);
}

TEST_F(Campaign, ALockedTableTakesNoNewSeats) {
  when(LockTable{true});
  EXPECT_EQ(refused(TakeSeat{"Sam"}, guest).code, Code::forbidden);
  when(LockTable{false});
  EXPECT_TRUE(when(TakeSeat{"Sam"}, guest).seat_id);
}

TEST_F(Campaign, ACharacterThatSitsOutKeepsItsSheetWoundsAndSeatAndGainsNoXp) {
  when(ApplyDamage{ilse, 3});
  const auto before = sheet();
  const auto wounds = hp(ilse);
  when(SitOut{ilse});
  EXPECT_EQ(view(player).absent.at(ilse).seat_id, player.seat_id);
  EXPECT_EQ(refused(AwardXp{100}).code, Code::conflict);
  EXPECT_EQ(view().difficulty->rating, std::nullopt);
  when(ReturnToPlay{ilse}, player);
  EXPECT_TRUE(sheet(player) == before);
  EXPECT_EQ(hp(ilse), wounds);
}

TEST_F(Campaign, ARecapLeavesOutTheNextFightsFoes) {
  const auto next = when(SaveEncounter{.name = "Rats", .groups = {{.name = "Rat"}}}).encounter_id;
  when(StartCombat{});
  when(StartEncounter{*next});
  EXPECT_EQ(recap().combatants.size(), 5);
}

TEST_F(Campaign, TheFightsOfferCountsALairAndStaysUntilItIsTaken) {
  when(ClearEncounter{});
  const auto dragon = given(monster("adult-red-dragon"));
  when(SetLair{dragon, true});
  EXPECT_EQ(view().difficulty->xp, 20'000);
  when(StartCombat{});
  when(ForceSave{
      .combatant_ids = {dragon}, .ability = Ability::DEX, .dc = 9, .ask_for_monsters = true});
  when(SetCurrentHp{dragon, 0});
  EXPECT_EQ(view().difficulty->xp, 0);
  EXPECT_TRUE(seen(dragon).prompts.empty());
  when(ClearEncounter{});
  when(AwardXp{50});
  EXPECT_EQ(view().xp_offer.value().defeated, 20'000);
  when(AwardXp{20'000});
  EXPECT_EQ(refused(AwardXp{.amount = 20'000, .takes_offer = true}).code, Code::conflict);
}

TEST_F(Campaign, TwoGrantedLevelsAreOwedAndLeaveTheXpAlone) {
  const auto xp = sheet().character->xp;
  for (int grant = 0; grant < 2; ++grant) when(GrantLevel{});
  when(LevelUp{.combatant_id = ilse, .level = 4});
  EXPECT_EQ(refused(LevelUp{.combatant_id = ilse, .level = 4}).code, Code::conflict);
  EXPECT_EQ(sheet().levels_owed, 1);
  when(LevelUp{ilse});
  auto edited = *sheet().character;
  edited.xp.reset();
  edited.armor_bonus = 1;
  when(EditCharacter{ilse, edited});
  EXPECT_EQ(sheet().character->xp, xp);
  EXPECT_FALSE(sheet().can_level_up);
}

TEST_F(Campaign, HitDiceAreForTheWoundedWhoAreNotDying) {
  EXPECT_TRUE(refused(SpendHitDie{ilse}).message.ends_with("is at full hit points"));
  when(SetCurrentHp{ilse, 0});
  EXPECT_TRUE(refused(SpendHitDie{ilse}).message.ends_with("is dying, and can't rest"));
}

TEST_F(Campaign, RollingABreathsDamageSpendsItsRecharge) {
  const auto dragon = given(monster("adult-red-dragon"));
  when(RollDamage{dragon, "Fire Breath"});
  EXPECT_EQ(left_of("Fire Breath", dragon), 0);
}

}  // namespace
}  // namespace rk::test
