#include "with_spells.hpp"

namespace rk::test {
namespace {

using HelpfulSpells = WithSpells;

TEST_F(HelpfulSpells, CureWoundsHealsOneDieASlotIn2014AndNoUndead) {
  given_a_caster(of_2014, "cleric", {"Cure Wounds"});
  const auto zombie = given(monster("zombie"));
  when(SetCurrentHp{mira, 10});
  when(SetCurrentHp{zombie, 5});
  cast("Cure Wounds", {mira}, 2);
  EXPECT_EQ(hp(mira), "19/50");
  cast("Cure Wounds", {zombie});
  EXPECT_EQ(hp(zombie), "5/15");
}

TEST_F(HelpfulSpells, CureWoundsHealsTwoDiceASlotIn2024) {
  given_a_caster(of_2024, "cleric", {"Cure Wounds"});
  when(SetCurrentHp{mira, 10});
  cast("Cure Wounds", {mira}, 2);
  EXPECT_EQ(hp(mira), "25/50");
}

TEST_F(HelpfulSpells, HealingWordRaisesTheFallenWithABonusAction) {
  given_a_caster(of_2024, "bard", {"Healing Word"});
  when(SetCurrentHp{mira, 0});
  cast("Healing Word", {mira});
  EXPECT_EQ(hp(mira), "9/50");
  EXPECT_FALSE(seen(mira).death_saves);
  EXPECT_TRUE(seen(caster).turn_use.value().bonus_action);
  EXPECT_FALSE(seen(caster).turn_use.value().action);
}

TEST_F(HelpfulSpells, MassHealingWordHealsAllByOneRoll) {
  given_a_caster(of_2014, "cleric", {"Mass Healing Word"});
  when(SetCurrentHp{mira, 10});
  when(SetCurrentHp{brann, 20});
  dice.faces = {1};
  cast("Mass Healing Word", {mira, brann});
  EXPECT_EQ(hp(mira), "14/50");
  EXPECT_EQ(hp(brann), "24/50");
}

TEST_F(HelpfulSpells, AidRaisesBothKindsOfHitPointsUntilItEnds) {
  given_a_caster(of_2014, "cleric", {"Aid"});
  when(SetCurrentHp{mira, 10});
  cast("Aid", {mira, brann}, 3);
  EXPECT_EQ(hp(mira), "20/60");
  EXPECT_EQ(hp(brann), "60/60");
  when(EndSpell{caster, "Aid"});
  EXPECT_EQ(seen(mira).max_hp, 50);
  EXPECT_EQ(hp(brann), "50/50");
}

TEST_F(HelpfulSpells, RevivifyBringsTheDeadBackWithOneHitPoint) {
  given_a_caster(of_2024, "cleric", {"Revivify", "Cure Wounds"});
  when(SetCurrentHp{mira, 0});
  when(SetDeathSaves{mira, 0, 3});
  cast("Cure Wounds", {mira});
  EXPECT_EQ(hp(mira), "0/50");
  cast("Revivify", {mira});
  EXPECT_EQ(hp(mira), "1/50");
  EXPECT_FALSE(seen(mira).death_saves);
}

TEST_F(HelpfulSpells, SpareTheDyingStabilizesWithoutHealing) {
  given_a_caster(of_2014, "cleric", {"Spare the Dying"});
  when(SetCurrentHp{mira, 0});
  cast("Spare the Dying", {mira});
  EXPECT_EQ(hp(mira), "0/50");
  EXPECT_EQ(seen(mira).death_saves.value().outcome, DeathOutcome::stable);
}

TEST_F(HelpfulSpells, LesserRestorationEndsOneCondition) {
  given_a_caster(of_2024, "cleric", {"Lesser Restoration"});
  for (const auto condition : {Condition::blinded, Condition::paralyzed, Condition::poisoned})
    when(ToggleCondition{mira, condition});
  cast("Lesser Restoration", {mira});
  EXPECT_EQ(seen(mira).conditions, (std::vector{Condition::blinded, Condition::poisoned}));
  cast({.action = "Lesser Restoration", .target_ids = {mira}, .option = "Poisoned"});
  EXPECT_EQ(seen(mira).conditions, std::vector{Condition::blinded});
}

TEST_F(HelpfulSpells, BlessAddsItsDieToAttacksAndSavesForAMinute) {
  given_a_caster(of_2014, "cleric", {"Bless"});
  cast("Bless", {caster, mira, brann});
  EXPECT_EQ(caster_swings_at(brute, 10).total, 10 + 4 + 3);
  EXPECT_EQ(when(RollCheck{.combatant_id = mira, .ability = Ability::STR, .roll = 10}).total, 10);
  for (int round = 2; round <= 10; ++round) when_the_turn_comes_to(caster);
  EXPECT_EQ(save_total(mira, Ability::WIS, 10), 10 + 3);
  when_the_turn_comes_to(caster);
  EXPECT_EQ(save_total(mira, Ability::WIS, 10), 10);
  EXPECT_FALSE(seen(caster).is_concentrating);
}

TEST_F(HelpfulSpells, GuidanceIsForOneCheckIn2014) {
  given_a_caster(of_2014, "cleric", {"Guidance"});
  cast("Guidance", {mira});
  const RollCheck check{.combatant_id = mira, .ability = Ability::STR, .roll = 10};
  EXPECT_EQ(when(check).total, 10 + 3);
  EXPECT_EQ(when(check).total, 10);
}

TEST_F(HelpfulSpells, GuidanceIsForOneSkillIn2024) {
  given_a_caster(of_2024, "cleric", {"Guidance"});
  cast({.action = "Guidance", .target_ids = {caster}, .option = "Sleight of Hand"});
  const auto check = [&](const Name& skill) {
    return when(RollCheck{.combatant_id = caster, .skill = skill, .roll = 10}).total;
  };
  EXPECT_EQ(check("sleight-of-hand"), 10 + 3);
  EXPECT_EQ(check("sleight-of-hand"), 10 + 3);
  EXPECT_EQ(check("stealth"), 10);
}

TEST_F(HelpfulSpells, ShieldOfFaithEndsWhenTheCasterConcentratesOnSomethingElse) {
  given_a_caster(of_2024, "cleric", {"Shield of Faith", "Bless"});
  cast("Shield of Faith", {mira});
  EXPECT_EQ(seen(mira).ac, 15 + 2);
  cast("Bless", {brann});
  EXPECT_EQ(seen(mira).ac, 15);
  EXPECT_TRUE(seen(caster).is_concentrating);
}

TEST_F(HelpfulSpells, MageArmorIsThirteenPlusDexterity) {
  given_a_caster(of_2014, "wizard", {"Mage Armor"});
  cast("Mage Armor", {ogre});
  EXPECT_EQ(seen(ogre).ac, 13 - 1);
  cast("Mage Armor", {caster});
  EXPECT_EQ(seen(caster).ac, 13);
  EXPECT_FALSE(seen(caster).is_concentrating);
}

TEST_F(HelpfulSpells, HasteCostsATurnWhenItEnds) {
  given_a_caster(of_2024, "wizard", {"Haste"});
  cast("Haste", {mira});
  EXPECT_EQ(seen(mira).ac, 15 + 2);
  dice.faces = {2, 17};
  EXPECT_EQ(when(RollSave{.combatant_id = mira, .ability = Ability::DEX}).total, 17);
  when_concentration_ends();
  EXPECT_EQ(seen(mira).ac, 15);
  when_the_turn_comes_to(mira);
  EXPECT_TRUE(has(mira, Condition::incapacitated));
  when(NextTurn{});
  EXPECT_FALSE(has(mira, Condition::incapacitated));
}

TEST_F(HelpfulSpells, InvisibilityEndsWithTheAttackThatItHelps) {
  given_a_caster(of_2014, "bard", {"Invisibility"});
  cast("Invisibility", {caster});
  EXPECT_EQ(ogre_clubs(caster, 2).mode, RollMode::disadvantage);
  EXPECT_EQ(caster_swings_at(brute, 10).mode, RollMode::advantage);
  EXPECT_FALSE(has(caster, Condition::invisible));
  EXPECT_FALSE(seen(caster).is_concentrating);
}

TEST_F(HelpfulSpells, ProtectionFromEnergyHalvesTheTypeThatIsChosen) {
  given_a_caster(of_2014, "druid", {"Protection from Energy"});
  cast({.action = "Protection from Energy", .target_ids = {mira}, .option = "Fire"});
  when(ApplyDamage{mira, 11, DamageType::fire});
  when(ApplyDamage{mira, 11, DamageType::cold});
  EXPECT_EQ(lost_by(mira), 5 + 11);
}

TEST_F(HelpfulSpells, HeroismGivesFreshTemporaryHitPointsEachTurn) {
  given_a_caster(of_2024, "bard", {"Heroism"});
  cast("Heroism", {mira});
  EXPECT_EQ(hp(mira), "50/50");
  when_the_turn_comes_to(mira);
  when(ApplyDamage{mira, 2});
  EXPECT_EQ(hp(mira), "50/50+1");
  when_the_turn_comes_to(mira);
  EXPECT_EQ(hp(mira), "50/50+3");
}

TEST_F(HelpfulSpells, DispelMagicEndsASpellOnItsTargetAlone) {
  given_a_caster(of_2014, "cleric", {"Dispel Magic"});
  use(given(monster("priest")), "Bless", {brute, thug});
  cast("Dispel Magic", {brute});
  EXPECT_EQ(save_total(brute, Ability::WIS, 10), 10);
  EXPECT_EQ(save_total(thug, Ability::WIS, 10), 10 + 3);
}

}  // namespace
}  // namespace rk::test
