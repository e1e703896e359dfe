#include "with_spells.hpp"

namespace rk::test {
namespace {

using HinderingSpells = WithSpells;

TEST_F(HinderingSpells, BaneTakesItsDieOffAttacksAndSaves) {
  given_a_caster(of_2024, "cleric", {"Bane"});
  cast("Bane", {ogre, brute});
  EXPECT_EQ(saves_owed_by(brute), Words{"CHA 15"});
  saves_with(brute, 15);
  EXPECT_EQ(ogre_clubs(mira, 10).total, 10 + 6 - 3);
  EXPECT_EQ(save_total(ogre, Ability::CON, 10), 10 + 3 - 3);
  EXPECT_EQ(save_total(brute, Ability::CON, 10), 10);
}

TEST_F(HinderingSpells, HoldPersonParalyzesAHumanoidUntilItSaves) {
  given_a_caster(of_2014, "cleric", {"Hold Person"});
  cast("Hold Person", {brute, ogre}, 3);
  saves_with(brute, 14);
  EXPECT_TRUE(has(brute, Condition::paralyzed));
  EXPECT_FALSE(has(ogre, Condition::paralyzed));
  EXPECT_EQ(caster_swings_at(brute, 10).outcome, PartOutcome::critical);
  when_the_turn_comes_to(thug);
  EXPECT_EQ(saves_owed_by(brute), Words{"WIS 15"});
  saves_with(brute, 15);
  EXPECT_FALSE(has(brute, Condition::paralyzed));
  EXPECT_FALSE(seen(caster).is_concentrating);
}

TEST_F(HinderingSpells, SleepCoversTheWeakestFirstIn2014) {
  given_a_caster(of_2014, "wizard", {"Sleep"});
  when(SetCurrentHp{ogre, 5});
  when(SetCurrentHp{brute, 9});
  when(SetCurrentHp{thug, 2});
  // 5d8 comes to 15, which leaves 8 after the thug and the ogre.
  cast("Sleep", {brute, ogre, thug});
  EXPECT_TRUE(has(thug, Condition::unconscious));
  EXPECT_TRUE(has(ogre, Condition::unconscious));
  EXPECT_FALSE(has(brute, Condition::unconscious));
  EXPECT_FALSE(seen(caster).is_concentrating);
  when(ApplyDamage{ogre, 1});
  EXPECT_FALSE(has(ogre, Condition::unconscious));
}

TEST_F(HinderingSpells, SleepTakesTwoFailedSavesIn2024) {
  given_a_caster(of_2024, "wizard", {"Sleep"});
  cast("Sleep", {brute, thug});
  saves_with(brute, 14);
  saves_with(thug, 14);
  EXPECT_EQ(seen(brute).conditions, std::vector{Condition::incapacitated});
  when_the_turn_comes_to(brann);
  EXPECT_EQ(saves_owed_by(brute), Words{"WIS 15"});
  saves_with(brute, 14);
  saves_with(thug, 15);
  EXPECT_TRUE(has(brute, Condition::unconscious));
  EXPECT_TRUE(seen(thug).conditions.empty());
  when_the_turn_comes_to(brann);
  EXPECT_EQ(saves_owed_by(brute), Words{});
  EXPECT_TRUE(seen(caster).is_concentrating);
  when_concentration_ends();
  EXPECT_FALSE(has(brute, Condition::unconscious));
}

TEST_F(HinderingSpells, FaerieFireGivesEveryAttackAdvantage) {
  given_a_caster(of_2014, "druid", {"Faerie Fire"});
  cast("Faerie Fire", {brute});
  EXPECT_EQ(saves_owed_by(brute), Words{"DEX 15"});
  saves_with(brute, 14);
  EXPECT_EQ(caster_swings_at(brute, 2).mode, RollMode::advantage);
  EXPECT_EQ(ogre_clubs(brute, 2).mode, RollMode::advantage);
}

TEST_F(HinderingSpells, HypnoticPatternHoldsEachUntilItIsHurt) {
  given_a_caster(of_2024, "bard", {"Hypnotic Pattern"});
  cast("Hypnotic Pattern", {ogre, brute});
  saves_with(brute, 14);
  when(ApplyDamage{ogre, 1});
  EXPECT_TRUE(seen(ogre).conditions.empty());
  EXPECT_EQ(seen(brute).conditions, (std::vector{Condition::charmed, Condition::incapacitated}));
}

TEST_F(HinderingSpells, HideousLaughterAllowsASaveOnDamageAndLeavesItsVictimProne) {
  given_a_caster(of_2014, "bard", {"Hideous Laughter"});
  cast("Hideous Laughter", {brute});
  saves_with(brute, 14);
  EXPECT_EQ(seen(brute).conditions, (std::vector{Condition::incapacitated, Condition::prone}));
  when(ApplyDamage{brute, 1});
  EXPECT_EQ(saves_owed_by(brute), Words{"WIS 15"});
  // With advantage, so that the 15 counts.
  dice.faces = {2, 15};
  when(AnswerPrompt{.combatant_id = brute, .prompt_id = seen(brute).prompts.at(0).id});
  EXPECT_EQ(seen(brute).conditions, std::vector{Condition::prone});
}

TEST_F(HinderingSpells, EntangleHoldsUntilACheckMeetsTheSpellsDc) {
  given_a_caster(of_2024, "druid", {"Entangle"});
  cast("Entangle", {ogre});
  use(ogre, "Escape", {}, {14 - 4});
  EXPECT_TRUE(has(ogre, Condition::restrained));
  use(ogre, "Escape", {}, {15 - 4});
  EXPECT_FALSE(has(ogre, Condition::restrained));
}

TEST_F(HinderingSpells, EnlargeAddsADieToWeaponHitsAndReduceTakesOneOff) {
  given_a_caster(of_2014, "wizard", {"Enlarge/Reduce"});
  cast({.action = "Enlarge/Reduce", .target_ids = {ogre}, .option = "Enlarge"});
  ogre_clubs(mira, 15);
  EXPECT_EQ(lost_by(mira), 10 + 3);
  cast({.action = "Enlarge/Reduce", .target_ids = {ogre}, .option = "Reduce"});
  ogre_clubs(brann, 15);
  EXPECT_EQ(lost_by(brann), 10 - 3);
}

TEST_F(HinderingSpells, HuntersMarkAddsToTheCastersHitsAndMovesWithoutASlot) {
  given_a_caster(of_2014, "ranger", {"Hunter's Mark"});
  cast("Hunter's Mark", {brute});
  caster_swings_at(brute, 15);
  ogre_clubs(brute, 15);
  EXPECT_EQ(lost_by(brute), 3 + 3 + 10);
  when(SetCurrentHp{brute, 0});
  when_the_turn_comes_to(caster);
  cast({.action = "Hunter's Mark", .target_ids = {thug}, .again = true});
  caster_swings_at(thug, 20);
  EXPECT_EQ(lost_by(thug), 2 * (3 + 3));
  EXPECT_TRUE(seen(brute).effects.empty());
  EXPECT_EQ(slots_left_at(1), 3);
}

TEST_F(HinderingSpells, HexAddsToEachBeamAndSpoilsChecksOfOneAbility) {
  given_a_caster(of_2024, "warlock", {"Hex", "Eldritch Blast"});
  cast({.action = "Hex", .target_ids = {brute}, .option = "Wisdom"});
  EXPECT_EQ(slots_left_at(5), 1);
  use(caster, "Eldritch Blast", {brute}, {10, 10});
  EXPECT_EQ(lost_by(brute), 2 * (3 + 3));
  dice.faces = {17, 2};
  EXPECT_EQ(when(RollCheck{.combatant_id = brute, .ability = Ability::WIS}).total, 2);
  dice.faces = {17};
  EXPECT_EQ(when(RollCheck{.combatant_id = brute, .ability = Ability::STR}).total, 17);
}

TEST_F(HinderingSpells, RayOfEnfeeblementTakesADieOffTheDamageEvenOnACriticalHit) {
  given_a_caster(of_2024, "wizard", {"Ray of Enfeeblement"});
  cast("Ray of Enfeeblement", {ogre});
  ogre_clubs(mira, 15);
  EXPECT_EQ(lost_by(mira), 10 - 3);
  ogre_clubs(brute, 20);
  EXPECT_EQ(lost_by(brute), 16 - 3);
}

TEST_F(HinderingSpells, PolymorphLendsTheBeastsHitPointsAndCarriesTheRestOverIn2014) {
  given_a_caster(of_2014, "wizard", {"Polymorph"});
  cast({.action = "Polymorph", .target_ids = {ogre}, .creature_id = CreatureId{"srd52-wolf"}});
  EXPECT_EQ(hp(ogre), "11/11");
  EXPECT_EQ(seen(ogre).ac, 12);
  EXPECT_EQ(use(ogre, "Bite", {mira}, {2}).at(0).total, 2 + 4);
  when(ApplyDamage{ogre, 11 + 4});
  EXPECT_EQ(hp(ogre), "64/68");
  EXPECT_EQ(seen(ogre).ac, 11);
  EXPECT_FALSE(seen(caster).is_concentrating);
}

TEST_F(HinderingSpells, PolymorphGivesTemporaryHitPointsAndEndsWithThemIn2024) {
  given_a_caster(of_2024, "wizard", {"Polymorph"});
  cast({.action = "Polymorph", .target_ids = {mira}, .creature_id = CreatureId{"srd52-wolf"}});
  EXPECT_EQ(saves_owed_by(mira), Words{});
  EXPECT_EQ(hp(mira), "50/50+11");
  EXPECT_EQ(seen(mira).shape, "Wolf");
  when(ApplyDamage{mira, 11 + 4});
  EXPECT_EQ(hp(mira), "46/50");
  EXPECT_EQ(seen(mira).ac, 15);
  EXPECT_FALSE(seen(mira).shape);
}

}  // namespace
}  // namespace rk::test
