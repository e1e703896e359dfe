#include "with_spells.hpp"

namespace rk::test {
namespace {

using DamagingSpells = WithSpells;

TEST_F(DamagingSpells, FireBoltGrowsWithTheCasterAndTakesNoSlot) {
  given_a_caster(of_2014, "wizard", {"Fire Bolt"}, 11);
  const auto hit = use(caster, "Fire Bolt", {brute}, {6}).at(0);
  EXPECT_EQ(hit.total, 6 + 4 + 3);
  EXPECT_EQ(lost_by(brute), 3 * 3);
  EXPECT_EQ(use(caster, "Fire Bolt", {thug}, {5}).at(0).outcome, PartOutcome::miss);
  EXPECT_EQ(lost_by(thug), 0);
  EXPECT_EQ(slots_left_at(1), 4);
}

TEST_F(DamagingSpells, EldritchBlastAimsEachBeamApart) {
  given_a_caster(of_2024, "warlock", {"Eldritch Blast"}, 11);
  const auto beams = use(caster, "Eldritch Blast", {brute, thug}, {20, 10, 2});
  ASSERT_EQ(beams.size(), 3);
  EXPECT_EQ(beams[0].outcome, PartOutcome::critical);
  EXPECT_EQ(beams[2].outcome, PartOutcome::miss);
  EXPECT_EQ(lost_by(brute), 2 * 3);
  EXPECT_EQ(lost_by(thug), 3);
}

TEST_F(DamagingSpells, SacredFlameDoesNothingToOneWhoSaves) {
  given_a_caster(of_2014, "cleric", {"Sacred Flame"});
  cast("Sacred Flame", {brute});
  EXPECT_EQ(saves_owed_by(brute), Words{"DEX 15"});
  saves_with(brute, 15);
  EXPECT_EQ(lost_by(brute), 0);
  cast("Sacred Flame", {brute});
  saves_with(brute, 14);
  EXPECT_EQ(lost_by(brute), 2 * 3);
}

TEST_F(DamagingSpells, ViciousMockerySpoilsOneAttack) {
  given_a_caster(of_2024, "bard", {"Vicious Mockery"});
  cast("Vicious Mockery", {ogre});
  EXPECT_EQ(lost_by(ogre), 2 * 3);
  when_the_turn_comes_to(ogre);
  EXPECT_EQ(ogre_clubs(mira, 2).mode, RollMode::disadvantage);
  EXPECT_EQ(ogre_clubs(mira, 2).mode, RollMode::normal);
}

TEST_F(DamagingSpells, MagicMissileNeverMissesAndGainsADartForEachSlot) {
  given_a_caster(of_2014, "wizard", {"Magic Missile"});
  EXPECT_EQ(cast("Magic Missile", {brute, thug}, 3).outcomes->size(), 5);
  EXPECT_EQ(lost_by(brute), 3 + 1);
  EXPECT_EQ(lost_by(thug), 4 * (3 + 1));
  EXPECT_EQ(slots_left_at(1), 4);
  EXPECT_EQ(slots_left_at(3), 2);
}

TEST_F(DamagingSpells, ScorchingRayRollsForEachRay) {
  given_a_caster(of_2024, "sorcerer", {"Scorching Ray"});
  cast({.action = "Scorching Ray",
        .target_ids = {brute, brute, thug, thug},
        .rolls = {6, 5, 12, 12},
        .slot_level = 3});
  EXPECT_EQ(lost_by(brute), 2 * 3);
  EXPECT_EQ(lost_by(thug), 2 * 2 * 3);
}

TEST_F(DamagingSpells, FireballIsRolledOnceAndHalvedByASave) {
  given_a_caster(of_2014, "wizard", {"Fireball"});
  dice.faces = {6};
  cast("Fireball", {brute, thug}, 5);
  EXPECT_EQ(saves_owed_by(brute), Words{"DEX 15"});
  saves_with(brute, 14);
  saves_with(thug, 15);
  EXPECT_EQ(lost_by(brute), 6 + (9 * 3));
  EXPECT_EQ(lost_by(thug), 16);
  EXPECT_EQ(slots_left_at(5), 0);
}

TEST_F(DamagingSpells, LightningBoltSparesWhatIsImmuneToLightning) {
  given_a_caster(of_2024, "wizard", {"Lightning Bolt"});
  const auto wisp = given(monster("will-o-wisp"));
  cast("Lightning Bolt", {ogre, wisp});
  EXPECT_EQ(lost_by(ogre), 8 * 3);
  EXPECT_EQ(lost_by(wisp), 0);
}

TEST_F(DamagingSpells, BurningHandsGainsADieForEachSlot) {
  given_a_caster(of_2024, "wizard", {"Burning Hands"});
  cast("Burning Hands", {ogre});
  EXPECT_EQ(lost_by(ogre), 3 * 3);
  cast("Burning Hands", {ogre}, 2);
  EXPECT_EQ(lost_by(ogre), (3 + 4) * 3);
}

TEST_F(DamagingSpells, ThunderwavePushesOnlyThoseWhoFail) {
  given_a_caster(of_2014, "druid", {"Thunderwave"});
  cast("Thunderwave", {brute, thug});
  EXPECT_EQ(saves_owed_by(brute), Words{"CON 15"});
  saves_with(brute, 15);
  EXPECT_EQ(lost_by(brute), 3);
  EXPECT_FALSE(was_told("Pushed 10 ft"));
  saves_with(thug, 14);
  EXPECT_EQ(lost_by(thug), 2 * 3);
  EXPECT_TRUE(was_told("Pushed 10 ft"));
}

TEST_F(DamagingSpells, GuidingBoltGivesTheNextAttackAdvantage) {
  given_a_caster(of_2014, "cleric", {"Guiding Bolt"});
  use(caster, "Guiding Bolt", {brute}, {10});
  EXPECT_EQ(lost_by(brute), 4 * 3);
  when_the_turn_comes_to(caster);
  EXPECT_EQ(caster_swings_at(brute, 2).mode, RollMode::advantage);
  EXPECT_EQ(caster_swings_at(brute, 2).mode, RollMode::normal);
}

TEST_F(DamagingSpells, ChromaticOrbDealsTheTypeThatIsChosen) {
  given_a_caster(of_2024, "sorcerer", {"Chromatic Orb"});
  const auto zombie = given(monster("zombie"));
  cast({.action = "Chromatic Orb", .target_ids = {zombie}, .option = "Poison", .rolls = {10}});
  EXPECT_EQ(lost_by(zombie), 0);
  cast({.action = "Chromatic Orb", .target_ids = {zombie}, .option = "Cold", .rolls = {10}});
  EXPECT_EQ(lost_by(zombie), 3 * 3);
}

TEST_F(DamagingSpells, InflictWoundsIsAnAttackIn2014) {
  given_a_caster(of_2014, "cleric", {"Inflict Wounds"});
  EXPECT_EQ(use(caster, "Inflict Wounds", {brute}, {6}).at(0).outcome, PartOutcome::hit);
  EXPECT_EQ(lost_by(brute), 3 * 3);
}

TEST_F(DamagingSpells, InflictWoundsIsASaveIn2024) {
  given_a_caster(of_2024, "cleric", {"Inflict Wounds"});
  cast("Inflict Wounds", {brute});
  EXPECT_EQ(saves_owed_by(brute), Words{"CON 15"});
  saves_with(brute, 14);
  EXPECT_EQ(lost_by(brute), 2 * 3);
}

TEST_F(DamagingSpells, AcidArrowBurnsOnceMoreAfterAHitAndSplashesOnAMiss) {
  given_a_caster(of_2024, "wizard", {"Acid Arrow"});
  use(caster, "Acid Arrow", {brute}, {10});
  use(caster, "Acid Arrow", {thug}, {2});
  EXPECT_EQ(lost_by(brute), 4 * 3);
  when_the_turn_comes_to(caster);
  when_the_turn_comes_to(caster);
  EXPECT_EQ(lost_by(brute), (4 + 2) * 3);
  EXPECT_EQ(lost_by(thug), 4 * 3 / 2);
}

TEST_F(DamagingSpells, DivineSmiteRidesOnAHitAndAddsADieAgainstUndead) {
  given_a_caster(of_2024, "paladin", {"Divine Smite"});
  const auto zombie = given(monster("ogre-zombie"));
  const auto smite = [&](const CombatantId& id, int roll) {
    cast({.action = "mace",
          .target_ids = {id},
          .with = Few<Name>{"Divine Smite"},
          .rolls = {roll},
          .slot_level = 2});
  };
  smite(ogre, 2);
  EXPECT_EQ(slots_left_at(2), 3);
  smite(ogre, 15);
  EXPECT_EQ(lost_by(ogre), 3 + (3 * 3));
  EXPECT_EQ(slots_left_at(2), 2);
  when_the_turn_comes_to(caster);
  smite(zombie, 20);
  EXPECT_EQ(lost_by(zombie), 2 * (3 + (4 * 3)));
}

TEST_F(DamagingSpells, TheMagesFireballIsLevel4AtDc14AndTwiceADay) {
  const auto mage = given(monster("mage"));
  use(mage, "Fireball", {mira});
  EXPECT_EQ(saves_owed_by(mira), Words{"DEX 14"});
  saves_with(mira, 13);
  EXPECT_EQ(lost_by(mira), 9 * 3);
  const UseAction again{.combatant_id = mage, .action = "Fireball", .target_ids = {brute}};
  EXPECT_FALSE(when(again).warning);
  EXPECT_TRUE(when(again).warning);
}

}  // namespace
}  // namespace rk::test
