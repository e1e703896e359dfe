#include "with_spells.hpp"

namespace rk::test {
namespace {

class LastingSpells : public WithSpells {
 protected:
  void when_it_crosses(const CombatantId& id, bool inside) {
    when(SetInZone{id, view().zones.value().begin()->first, inside});
  }

  std::vector<CombatantView> summons() const {
    std::vector<CombatantView> found;
    for (const auto& [id, combatant] : view().combatants) {
      if (combatant->summoner_id == caster) found.push_back(*combatant);
    }
    return found;
  }
};

TEST_F(LastingSpells, SpiritGuardiansStrikeAsATurnStartsIn2014) {
  given_a_caster(of_2014, "cleric", {"Spirit Guardians"});
  cast("Spirit Guardians", {ogre, brute}, 4);
  EXPECT_EQ(lost_by(ogre), 0);
  when_the_turn_comes_to(brute);
  EXPECT_EQ(saves_owed_by(brute), Words{"WIS 15"});
  saves_with(brute, 15);
  EXPECT_EQ(lost_by(brute), 4 * 3 / 2);
  when_the_turn_comes_to(ogre);
  EXPECT_EQ(lost_by(ogre), 4 * 3);
  when_concentration_ends();
  EXPECT_TRUE(view().zones.value().empty());
  when_the_turn_comes_to(ogre);
  EXPECT_EQ(lost_by(ogre), 4 * 3);
}

TEST_F(LastingSpells, SpiritGuardiansStrikeAtOnceAndAsATurnEndsIn2024ButOnceATurn) {
  given_a_caster(of_2024, "cleric", {"Spirit Guardians"});
  cast("Spirit Guardians", {ogre});
  EXPECT_EQ(lost_by(ogre), 3 * 3);
  when_the_turn_comes_to(ogre);
  EXPECT_EQ(lost_by(ogre), 3 * 3);
  when(NextTurn{});
  EXPECT_EQ(lost_by(ogre), 2 * 3 * 3);
  when_the_turn_comes_to(ogre);
  when_it_crosses(ogre, false);
  when_it_crosses(ogre, true);
  when(NextTurn{});
  EXPECT_EQ(lost_by(ogre), 3 * 3 * 3);
}

TEST_F(LastingSpells, ASaveThatIsAnsweredAfterItsSpellHasEndedHoldsNobody) {
  given_a_caster(of_2024, "wizard", {"Black Tentacles"});
  cast("Black Tentacles", {brute});

  when(EndSpell{caster, "Black Tentacles"});
  EXPECT_FALSE(seen(caster).is_concentrating);

  saves_with(brute, 1);
  EXPECT_EQ(lost_by(brute), 3 * 3);
  EXPECT_TRUE(seen(brute).conditions.empty());
}

TEST_F(LastingSpells, SpiritualWeaponGainsADieEveryOtherSlotIn2014) {
  given_a_caster(of_2014, "cleric", {"Spiritual Weapon"});
  cast({.action = "Spiritual Weapon", .target_ids = {brute}, .rolls = {6}, .slot_level = 5});
  EXPECT_EQ(lost_by(brute), (2 * 3) + 3);
  EXPECT_FALSE(seen(caster).is_concentrating);
  when_the_turn_comes_to(caster);
  use(caster, "Spiritual Weapon", {thug}, {6});
  EXPECT_EQ(lost_by(thug), (2 * 3) + 3);
  EXPECT_TRUE(seen(caster).turn_use.value().bonus_action);
  EXPECT_EQ(slots_left_at(2), 3);
}

TEST_F(LastingSpells, SpiritualWeaponGainsADieEverySlotAndTakesConcentrationIn2024) {
  given_a_caster(of_2024, "cleric", {"Spiritual Weapon"});
  cast({.action = "Spiritual Weapon", .target_ids = {brute}, .rolls = {6}, .slot_level = 5});
  EXPECT_EQ(lost_by(brute), (4 * 3) + 3);
  when_concentration_ends();
  const UseAction again{
      .combatant_id = caster, .action = "Spiritual Weapon", .target_ids = {brute}, .again = true};
  EXPECT_EQ(refused(again).field, "again");
}

TEST_F(LastingSpells, MoonbeamBurnsThoseItIsMovedOntoIn2024) {
  given_a_caster(of_2024, "druid", {"Moonbeam"});
  cast("Moonbeam", {brute});
  EXPECT_EQ(saves_owed_by(brute), Words{"CON 15"});
  saves_with(brute, 14);
  EXPECT_EQ(lost_by(brute), 2 * 3);
  cast({.action = "Moonbeam", .target_ids = {ogre}, .again = true});
  EXPECT_EQ(lost_by(ogre), 2 * 3);
  when_the_turn_comes_to(thug);
  EXPECT_EQ(saves_owed_by(brute), Words{});
}

TEST_F(LastingSpells, WebRestrainsOnlyWhileOneIsInIt) {
  given_a_caster(of_2014, "wizard", {"Web"});
  cast("Web", {ogre});
  EXPECT_FALSE(has(ogre, Condition::restrained));
  when_the_turn_comes_to(ogre);
  EXPECT_TRUE(has(ogre, Condition::restrained));
  when_it_crosses(ogre, false);
  EXPECT_FALSE(has(ogre, Condition::restrained));
}

TEST_F(LastingSpells, CallLightningStrikesAgainAtTheLevelOfItsSlot) {
  given_a_caster(of_2014, "druid", {"Call Lightning"});
  cast("Call Lightning", {ogre}, 4);
  when_the_turn_comes_to(caster);
  cast("Call Lightning", {ogre});
  EXPECT_EQ(lost_by(ogre), 2 * 4 * 3);
  EXPECT_EQ(slots_left_at(3), 3);
  EXPECT_EQ(slots_left_at(4), 2);
}

TEST_F(LastingSpells, ConjureAnimalsBringsEightWolvesThatGoWithConcentration) {
  given_a_caster(of_2014, "druid", {"Conjure Animals"});
  const auto player = given_a_player_of(caster);
  cast({.action = "Conjure Animals", .creature_id = CreatureId{"srd52-wolf"}});
  const auto wolves = summons();
  ASSERT_EQ(wolves.size(), 8);
  for (const auto& wolf : wolves) {
    EXPECT_EQ(wolf.side, Side::ally);
    EXPECT_EQ(wolf.seat_id, player.seat_id);
    EXPECT_EQ(wolf.initiative, wolves.front().initiative);
  }
  when_concentration_ends();
  EXPECT_TRUE(summons().empty());
}

TEST_F(LastingSpells, ConjureAnimalsBringsFourBearsFromSlot5) {
  given_a_caster(of_2014, "druid", {"Conjure Animals"});
  cast({.action = "Conjure Animals",
        .slot_level = 5,
        .creature_id = CreatureId{"srd52-brown-bear"}});
  EXPECT_EQ(summons().size(), 4);
}

}  // namespace
}  // namespace rk::test
