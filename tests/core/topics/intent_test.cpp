#include <gtest/gtest.h>

#include "support/four_in_a_fight.hpp"
#include "support/sample_characters.hpp"

namespace rk::test {
namespace {

class Intent : public FourInAFight {
 protected:
  void expect_conflict(const Command& command) { EXPECT_EQ(refused(command).code, Code::conflict); }

  CombatantId ilse = when(CreateCharacter{fifth("dwarf", "wizard", 3)}).combatant_ids->front();
};

TEST_F(Intent, UndoAndRedoTakeOnlyTheStepThatTheyName) {
  when(ApplyDamage{mira, 1});
  const Undo undo{view().undo_step_id};
  when(undo);
  expect_conflict(undo);
  when(Undo{});
  const Redo redo{view().redo_step_id};
  when(redo);
  expect_conflict(redo);
  EXPECT_EQ(hp(mira), "20/20");
}

TEST_F(Intent, ATurnChangeFromAnEarlierRoundDoesNothing) {
  when(StartCombat{});
  when_turns_pass(5);
  expect_conflict(NextTurn{mira, 1});
  expect_conflict(PreviousTurn{mira, 1});
  expect_conflict(EndCombat{1});
  when(EndTurn{mira, 1});
  EXPECT_EQ(turn(), "Mira, round 2");
  when(EndTurn{mira, 2});
  EXPECT_EQ(turn(), "Ogre, round 2");
}

TEST_F(Intent, OneDeathSaveARoundMayStateIt) {
  when(SetCurrentHp{mira, 0});
  when(StartCombat{});
  when(RollDeathSave{mira, 12, 1});
  expect_conflict(RollDeathSave{mira, 12, 1});
  when(EndCombat{});
  when(StartCombat{});
  when(RollDeathSave{mira, 12, 1});
  expect_conflict(RollDeathSave{.combatant_id = mira, .was = DeathSaveTally{1, 0}});
  expect_conflict(SetDeathSaves{mira, 0, 1, DeathSaveTally{}});
}

TEST_F(Intent, TwoSlotsSpentAreTwoAndNoneIsSpentThatIsNotThere) {
  for (int slot = 0; slot < 2; ++slot) when(ChangeSpellSlots{ilse, 2, -1});
  EXPECT_EQ(view().characters.at(ilse).spell_slots_left, (std::vector{4, 0}));
  expect_conflict(ChangeSpellSlots{ilse, 2, -1});
  expect_conflict(ChangeSpellSlots{ilse, 1, 1});
  const auto dragon = given(monster("adult-red-dragon"));
  for (int use = 0; use < 3; ++use) when(ChangeUses{dragon, "Legendary Actions", -1});
  expect_conflict(ChangeUses{dragon, "Legendary Actions", -1});
}

TEST_F(Intent, TheSecondOfTwoEditsIsRefused) {
  when(SetNotes{ogre, "Hungry", ""});
  expect_conflict(SetNotes{ogre, "Sleepy", ""});
  when(SetExhaustion{mira, 1, 0});
  expect_conflict(SetExhaustion{mira, 2, 0});
  when(SetDefenses{mira, {DamageType::fire}, {}, {}, DefenseLists{}});
  expect_conflict(SetDefenses{mira, {DamageType::cold}, {}, {}, DefenseLists{}});
  const EncounterPlan plan{"Den", {{.name = "Rat"}}};
  const auto id = when(SaveEncounter{{}, plan.name, plan.groups}).encounter_id;
  when(SaveEncounter{id, "Lair", plan.groups, plan});
  expect_conflict(SaveEncounter{id, "Nest", plan.groups, plan});
  expect_conflict(RollInitiative{.combatant_id = ogre, .if_missing = true});
}

TEST_F(Intent, AnEditOfASheetKeepsXpAwardedMeanwhileAndYieldsToAnotherEdit) {
  const Character was = *view().characters.at(ilse).character;
  when(AwardXp{100});
  auto edited = was;
  edited.armor_bonus = 2;
  when(EditCharacter{ilse, edited, was});
  EXPECT_EQ(view().characters.at(ilse).character->xp, *was.xp + 100);
  expect_conflict(EditCharacter{ilse, was, was});
}

TEST_F(Intent, ASweepingCommandIsRefusedOnceTheGameHasMovedOn) {
  when(SetExhaustion{mira, 3});
  const LongRest rest{view().undo_step_id};
  when(rest);
  expect_conflict(rest);
  EXPECT_EQ(seen(mira).effects.at(0).level, 2);
}

}  // namespace
}  // namespace rk::test
