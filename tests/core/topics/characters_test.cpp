
#include "support/at_the_table.hpp"
#include "support/sample_characters.hpp"

namespace rk::test {
namespace {

class CharacterRules : public AtTheTable {
 protected:
  CombatantId given_character(const Character& character, const Actor& actor = dm) {
    return when(CreateCharacter{character}, actor).combatant_ids.value().front();
  }

  // A level 5 dwarf with DEX 14 and CON 14.
  static Character dwarf(const Name& calling) {
    auto character = fifth("dwarf", calling, 5);
    character.abilities.DEX = 14;
    character.abilities.CON = 12;
    character.weapons = {"dagger"};
    return character;
  }

  CharacterView sheet(const CombatantId& id) const { return view().characters.at(id); }
};

TEST_F(CharacterRules, ACharacterIsAPartyMemberWhoRollsWithItsOwnFigures) {
  const auto mira = given_character(dwarf("wizard"));
  EXPECT_EQ(hp(mira, spectator), "32/32");  // 8, and 6 for each of four more levels
  EXPECT_EQ(seen(mira).ac, 12);
  when(RollInitiative{mira, 11});
  EXPECT_EQ(seen(mira).initiative, 13);
  EXPECT_EQ(when(RollAttack{.combatant_id = mira, .attack = "dagger", .roll = 10}).total, 15);
  EXPECT_EQ(when(RollSave{.combatant_id = mira, .ability = Ability::INT, .roll = 10}).total, 13);
  EXPECT_EQ(when(RollCheck{.combatant_id = mira, .skill = "Sleight of Hand", .roll = 10}).total,
            12);
  EXPECT_EQ(log(spectator).back(), "Mira rolls Sleight of Hand check: 12 [1d20+2: 10]");
}

TEST_F(CharacterRules, APlayerHoldsWhatTheyBuildAndOthersDoNotSeeItsSheet) {
  const Actor player{Role::player, when(TakeSeat{"Robin"}, guest).seat_id};
  const auto mira = given_character(dwarf("wizard"), player);
  EXPECT_TRUE(view(player).characters.contains(mira));
  EXPECT_TRUE(view(spectator).characters.empty());
}

TEST_F(CharacterRules, AnEditKeepsWoundsXpAndAnAcSetByHand) {
  auto character = dwarf("wizard");
  const auto mira = given_character(character);
  when(AwardXp{300});
  when(ApplyDamage{mira, 10});
  when(SetAc{mira, {15}});
  character.abilities.CON = 14;
  character.name = "Mirabel";
  when(EditCharacter{mira, character});
  EXPECT_EQ(hp(mira), "27/37");
  EXPECT_EQ(seen(mira).ac, 15);
  EXPECT_EQ(seen(mira).name, "Mirabel");
  EXPECT_EQ(sheet(mira).character->xp, 6'500 + 300);
}

TEST_F(CharacterRules, HitDiceHealAndALongRestReturnsHalfOfThem) {
  const auto mira = given_character(dwarf("wizard"));
  when(ApplyDamage{mira, 30});
  for (int die = 0; die < 5; ++die) when(SpendHitDie{mira, 1});
  EXPECT_EQ(hp(mira), "17/32");
  EXPECT_EQ(refused(SpendHitDie{mira}).message, "Mira has no hit dice left");
  when(SetTempHp{mira, 4});
  when(LongRest{});
  EXPECT_EQ(hp(mira), "32/32");
  EXPECT_EQ(sheet(mira).hit_dice_left, 2);
}

TEST_F(CharacterRules, OnlyAWarlocksSlotsReturnOnAShortRest) {
  const auto wizard = given_character(dwarf("wizard"));
  const auto warlock = given_character(dwarf("warlock"));
  when(SetSpellSlots{wizard, 3, 0});
  when(SetSpellSlots{warlock, 3, 0});
  EXPECT_EQ(refused(SetSpellSlots{wizard, 4, 0}).message, "Mira has 0 slots of level 4");
  when(ShortRest{});
  EXPECT_EQ(sheet(wizard).spell_slots_left, (std::vector{4, 3, 0}));
  EXPECT_EQ(sheet(warlock).spell_slots_left.back(), 2);
  when(LongRest{});
  EXPECT_EQ(sheet(wizard).spell_slots_left, (std::vector{4, 3, 2}));
}

TEST_F(CharacterRules, EnoughXpOffersALevelThatCanBeUndone) {
  const auto mira = given_character(dwarf("fighter"));
  const auto player = given_a_player_of(mira);
  when(AwardXp{14'000 - 6'500 - 1});
  EXPECT_FALSE(sheet(mira).can_level_up);
  EXPECT_EQ(refused(LevelUp{mira}, player).code, Code::conflict);
  when(AwardXp{1});
  EXPECT_TRUE(sheet(mira).can_level_up);
  EXPECT_EQ(when(LevelUp{mira}, player).level_up.value().hp_gained, 8);
  EXPECT_EQ(hp(mira), "52/52");
  when(Undo{});
  EXPECT_EQ(sheet(mira).sheet.level, 5);
  EXPECT_EQ(hp(mira), "44/44");
}

TEST_F(CharacterRules, AMilestoneIsOneLevelWhateverTheXp) {
  when(SetRules{.advancement = Advancement::milestone});
  const auto mira = given_character(dwarf("fighter"));
  when(AwardXp{99'999});
  EXPECT_FALSE(sheet(mira).can_level_up);
  when(GrantLevel{});
  when(LevelUp{mira});
  EXPECT_EQ(refused(LevelUp{mira}).code, Code::conflict);
}

TEST_F(CharacterRules, ABasicFantasyTableRollsAD6AndHasNo5eAutomation) {
  auto character = basic("human", "fighter");
  character.abilities.DEX = 13;
  EXPECT_EQ(refused(CreateCharacter{character}).code, Code::conflict);
  when(SetRules{.ruleset = Ruleset::basic_fantasy});
  const auto mira = given_character(character);
  dice.otherwise = 20;
  when(RollInitiative{mira});
  EXPECT_EQ(seen(mira).initiative, 7);

  when(AwardXp{2'000});
  EXPECT_EQ(sheet(mira).character->xp, 2'200);
  when(LevelUp{mira, 5});
  EXPECT_EQ(hp(mira), "15/15");
  when(ToggleConcentration{mira});
  when(ApplyDamage{mira, 1});
  when(ApplyDamage{mira, 99});
  EXPECT_TRUE(seen(mira).prompts.empty());
  EXPECT_EQ(seen(mira).death_saves, std::nullopt);
}

TEST_F(CharacterRules, ScoresAreSixRollsOfFourDiceWithoutTheLowest) {
  dice.faces = {1, 6, 5, 4};
  dice.otherwise = 3;
  EXPECT_EQ(when(RollAbilityScores{}).rolls.value().size(), 6);
  EXPECT_EQ(log(spectator).back(), "The DM rolls ability scores: 15, 9, 9, 9, 9, 9");
}

}  // namespace
}  // namespace rk::test
