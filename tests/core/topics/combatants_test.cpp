
#include "support/at_the_table.hpp"

namespace rk::test {
namespace {

using CombatantRules = AtTheTable;

TEST_F(CombatantRules, AMonsterBringsItsFiguresUnlessTheDmGivesOthers) {
  const auto plain = given(monster("aboleth"));
  const auto tough = given(monster("aboleth").hp(300, 300).ac(20));
  EXPECT_EQ(hp(plain), "150/150");
  EXPECT_EQ(seen(plain).ac, 17);
  EXPECT_EQ(hp(tough), "300/300");
  EXPECT_EQ(seen(tough).ac, 20);
}

TEST_F(CombatantRules, HitPointsAreRolledForEachAndAreAtLeastOne) {
  const CreatureId goblin{"srd52-goblin-warrior"};
  dice.faces = {1, 2, 3, 6, 6, 6};
  const auto goblins =
      when(AddCombatant{.creature_id = goblin, .count = 2, .roll_hp = true}).combatant_ids.value();
  EXPECT_EQ(hp(goblins[0]), "6/6");
  EXPECT_EQ(hp(goblins[1]), "18/18");

  dice.faces = {1};
  const auto bat = when(AddCombatant{.creature_id = CreatureId{"srd52-bat"}, .roll_hp = true});
  EXPECT_EQ(hp(bat.combatant_ids.value()[0]), "1/1");
}

TEST_F(CombatantRules, AStatBlockIsKeptOnceAndGoesWithItsLastUser) {
  const auto first = given(monster("ogre"));
  const auto second = given(monster("ogre"));
  when(RemoveCombatant{first});
  EXPECT_EQ(view().stat_blocks.value().size(), 1);
  when(RemoveCombatant{second});
  EXPECT_EQ(view().stat_blocks.value().size(), 0);
}

TEST_F(CombatantRules, AddingSaysWhatIsWrong) {
  EXPECT_EQ(refused(AddCombatant{}).message, "name or creatureId is required");
  EXPECT_EQ(refused(AddCombatant{.creature_id = CreatureId{"x"}}).code, Code::not_found);
  when(AddCombatant{.name = "Rat", .count = 200});
  when(AddCombatant{.name = "Rat", .count = 200});
  EXPECT_EQ(refused(AddCombatant{.name = "Rat", .count = 101}).code, Code::limit_exceeded);
}

using NameRules = AtTheTable;

TEST_F(NameRules, NumbersSurviveRemovalUndoAndRedo) {
  const auto goblins = when(AddCombatant{.name = "Goblin", .count = 3}).combatant_ids.value();
  when(RemoveCombatant{goblins[1]});
  given(foe("Goblin"));
  when(Undo{});
  when(Undo{});
  EXPECT_EQ(names(), (Words{"Goblin 1", "Goblin 2", "Goblin 3"}));
  when(Redo{});
  when(Redo{});
  EXPECT_EQ(names(), (Words{"Goblin 1", "Goblin 3", "Goblin 4"}));
}

TEST_F(NameRules, TenComesAfterTwo) {
  when(AddCombatant{.name = "Rat", .count = 10});
  EXPECT_EQ(names()[1], "Rat 2");
  EXPECT_EQ(names()[9], "Rat 10");
}

TEST_F(NameRules, ASecondOfANameGetsANumberAndTheFirstKeepsItsName) {
  given(foe("Ogre"));
  given(foe("Ogre"));
  given(foe("Ogre 2"));
  EXPECT_EQ(names(), (Words{"Ogre", "Ogre 2", "Ogre 3"}));
}

TEST_F(NameRules, HiddenKinLeaveNoGapInTheNumbers) {
  const auto lurkers =
      when(AddCombatant{.name = "Goblin", .count = 2, .hidden = true}).combatant_ids.value();
  when(AddCombatant{.name = "Goblin", .count = 2});
  EXPECT_EQ(names(), (Words{"Goblin A", "Goblin B", "Goblin 1", "Goblin 2"}));
  when(SetHidden{lurkers[1], false});
  EXPECT_EQ(names(spectator), (Words{"Goblin 3", "Goblin 1", "Goblin 2"}));
  EXPECT_EQ(log(spectator).back(), "Goblin 3 joins");
}

TEST_F(NameRules, AHiddenNameGivesWayToAVisibleOne) {
  given(foe("Ogre").hidden());
  given(foe("Ogre"));
  EXPECT_EQ(names(), (Words{"Ogre A", "Ogre"}));
}

TEST_F(NameRules, RenamingToATakenNameIsRefused) {
  given(hero("Mira"));
  const auto orc = given(foe("Orc"));
  EXPECT_EQ(refused(RenameCombatant{orc, "Mira"}).message,
            "Another combatant is already called Mira");
  when(RenameCombatant{orc, "Grub"});
  EXPECT_EQ(log(spectator).back(), "Orc is now Grub");
}

TEST_F(NameRules, ACoverHidesTheTrueNameEvenFromTheNumbering) {
  const auto vampire = given(foe("Vampire").hidden());
  when(SetCoverName{vampire, {"Stranger"}});
  when(SetHidden{vampire, false});
  given(foe("Vampire"));
  EXPECT_EQ(names(spectator), (Words{"Stranger", "Vampire"}));
  when(SetCoverName{vampire, {}});
  EXPECT_EQ(log(spectator),
            (Words{"Stranger joins", "Vampire joins", "Stranger is now Vampire 2"}));
}

}  // namespace
}  // namespace rk::test
