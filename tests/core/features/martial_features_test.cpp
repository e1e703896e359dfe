#include "core/features/with_features.hpp"

namespace rk::test {
namespace {

class MartialFeatures : public WithFeatures {};

TEST_F(MartialFeatures, RageAddsToStrengthBlowsAndHalvesWeapons) {
  given_a_hero(veteran(of_2014, "barbarian", 5));
  cast("Rage", {});
  EXPECT_EQ(left_of("Rage"), 2);
  hits("longsword");
  EXPECT_EQ(lost_by(brute), 3 + 3 + 2);
  hits("shortbow");
  EXPECT_EQ(lost_by(brute), 8 + 3 + 3);
  ogre_clubs(vera, 19);
  EXPECT_EQ(lost_by(vera), 5);
  EXPECT_TRUE(was_told("Vera uses Rage"));
}

TEST_F(MartialFeatures, RageEndsWithAFall) {
  given_a_hero(veteran(of_2014, "barbarian", 1));
  cast("Rage", {});
  when(ApplyDamage{vera, 15});
  EXPECT_FALSE(is_under(vera, "Rage"));
}

TEST_F(MartialFeatures, AShortRestGivesBackOneRageIn2024AndALongRestAll) {
  given_a_hero(veteran(of_2024, "barbarian", 3));
  when(ChangeUses{vera, "Rage", -3});
  const auto player = given_a_player_of(vera);
  EXPECT_EQ(refused(UseAction{vera, "Rage"}, player).code, Code::conflict);
  when(ShortRest{});
  EXPECT_EQ(seen(vera, player).counters->at(0).left, 1);
  when(LongRest{});
  EXPECT_EQ(left_of("Rage"), 3);
}

TEST_F(MartialFeatures, RecklessAttackGivesAdvantageBothWays) {
  given_a_hero(veteran(of_2014, "barbarian", 2));
  EXPECT_EQ(hits("longsword", {"reckless attack"}).mode, RollMode::advantage);
  EXPECT_EQ(hits("shortbow").mode, RollMode::normal);
  when_the_turn_comes_to(ogre);
  EXPECT_EQ(ogre_clubs(vera, 2).mode, RollMode::advantage);
  when_the_turn_comes_to(vera);
  EXPECT_EQ(hits("longsword").mode, RollMode::normal);
}

TEST_F(MartialFeatures, FrenzyAddsToOneRecklessHitOfARage) {
  auto berserker = veteran(of_2024, "barbarian", 3);
  berserker.classes = {{{"barbarian", 3, "Berserker"}}};
  given_a_hero(berserker);
  cast("Rage", {});
  hits("longsword", {"Reckless Attack"});
  EXPECT_EQ(lost_by(brute), 3 + 3 + 2 + 6);
  hits("longsword");
  EXPECT_EQ(lost_by(brute), 14 + 8);
}

TEST_F(MartialFeatures, BrutalCriticalRollsOneMoreDie) {
  given_a_hero(veteran(of_2014, "barbarian", 9));
  hits("longsword", {}, 20);
  EXPECT_EQ(lost_by(brute), 3 * 3 + 3);
}

TEST_F(MartialFeatures, SneakAttackComesOnceInAnyonesTurn) {
  given_a_hero(veteran(of_2014, "rogue", 5));
  EXPECT_EQ(hits("rapier", {"Sneak Attack"}, 2).outcome, PartOutcome::miss);
  hits("rapier", {"Sneak Attack"});
  EXPECT_EQ(lost_by(brute), 6 + 9);
  hits("rapier", {"Sneak Attack"});
  EXPECT_EQ(lost_by(brute), 15 + 6);
  when(NextTurn{});
  hits("rapier", {"Sneak Attack"}, 20);
  EXPECT_EQ(lost_by(brute), 21 + 9 + 18);
}

TEST_F(MartialFeatures, SneakAttackNeedsTheRightWeaponAndNoDisadvantage) {
  given_a_hero(veteran(of_2024, "rogue", 1));
  EXPECT_EQ(refused(UseAction{vera, "longsword", {brute}, {}, Few<Name>{"Sneak Attack"}}).field,
            "with");
  cast({.action = "rapier",
        .target_ids = {brute},
        .with = Few<Name>{"Sneak Attack"},
        .mode = RollMode::disadvantage,
        .rolls = {15}});
  EXPECT_EQ(lost_by(brute), 6);
}

TEST_F(MartialFeatures, OfTwoWaitingHitsOnlyOneTakesTheSneakAttack) {
  given_a_hero(veteran(of_2014, "rogue", 1));
  const auto player = given_a_player_of(vera);
  const UseAction stab{.combatant_id = vera,
                       .action = "rapier",
                       .target_ids = {brute},
                       .with = Few<Name>{"Sneak Attack"},
                       .rolls = {15}};
  const auto first = when(stab, player).action_id.value();
  const auto second = when(stab, player).action_id.value();
  when(ResolveAction{first, true});
  when(ResolveAction{second, true});
  EXPECT_EQ(lost_by(brute), 6 + 3 + 6);
}

TEST_F(MartialFeatures, SneakAttackIsOfferedAfterAHitThatLackedIt) {
  given_a_hero(veteran(of_2014, "rogue", 3));
  when(SetDefenses{.combatant_id = brute, .resistances = {DamageType::piercing}});
  cast({.action = "rapier", .target_ids = {brute}, .mode = RollMode::disadvantage, .rolls = {15}});
  EXPECT_EQ(offers_to(vera), Words{});
  hits("rapier");
  ASSERT_EQ(offers_to(vera), Words{"Sneak Attack"});
  takes_the_offer(vera);
  EXPECT_EQ(lost_by(brute), 3 + 3 + 3);
  hits("rapier", {"Sneak Attack"});
  EXPECT_EQ(lost_by(brute), 9 + 3);
}

TEST_F(MartialFeatures, UncannyDodgeHalvesOneHit) {
  given_a_hero(veteran(of_2014, "rogue", 5));
  EXPECT_EQ(ogre_clubs(vera, 19).outcome, PartOutcome::waiting);
  ASSERT_EQ(offers_to(vera), Words{"Uncanny Dodge"});
  takes_the_offer(vera);
  EXPECT_EQ(lost_by(vera), 5);
  ogre_clubs(vera, 19);
  EXPECT_EQ(lost_by(vera), 15);
}

TEST_F(MartialFeatures, EvasionTurnsHalfIntoNothing) {
  given_a_hero(veteran(of_2024, "rogue", 7));
  for (const int total : {20, 1}) {
    when(ForceSave{.combatant_ids = {vera},
                   .ability = Ability::DEX,
                   .dc = 15,
                   .damage = DamageParts{{20, DamageType::fire}},
                   .half_on_success = true});
    saves_with(vera, total);
    EXPECT_EQ(lost_by(vera), total == 20 ? 0 : 10);
  }
}

TEST_F(MartialFeatures, ExtraAttackIsCountedOneByOneOrMadeAtOnce) {
  given_a_hero(veteran(of_2014, "fighter", 11));
  hits("longsword");
  EXPECT_EQ(seen(vera).turn_use->attacks_left, 2);
  EXPECT_EQ(use(vera, "longsword", {brute, thug}, {15, 15}).size(), 2);
  EXPECT_EQ(seen(vera).turn_use->attacks_left, std::nullopt);
  EXPECT_EQ(use(vera, "Extra Attack", {brute}).size(), 3);
  EXPECT_EQ(refused(UseAction{vera, "longsword", {brute, brute, brute, brute}}).field, "targetIds");
}

TEST_F(MartialFeatures, SecondWindAndActionSurgeReturnWithAShortRest) {
  given_a_hero(veteran(of_2014, "fighter", 4));
  when(ApplyDamage{vera, 20});
  cast("Second Wind", {});
  EXPECT_EQ(lost_by(vera), 20 - 3 - 4);
  hits("longsword");
  cast("Action Surge", {});
  EXPECT_FALSE(seen(vera).turn_use->action);
  EXPECT_EQ(left_of("Second Wind") + left_of("Action Surge"), 0);
  when(ShortRest{});
  EXPECT_EQ(left_of("Second Wind") + left_of("Action Surge"), 2);
}

TEST_F(MartialFeatures, AChampionStrikesCriticallyOnANineteen) {
  auto champion = veteran(of_2014, "fighter", 3);
  champion.classes = {{{"Fighter", 3, "Champion"}}};
  given_a_hero(champion);
  when(SetAc{brute, {40}});
  EXPECT_EQ(hits("longsword", {}, 19).outcome, PartOutcome::critical);
  EXPECT_EQ(hits("longsword", {}, 18).outcome, PartOutcome::miss);
}

TEST_F(MartialFeatures, GreatWeaponFightingNeedsBothHands) {
  auto fighter = veteran(of_2024, "fighter", 1);
  fighter.edit_build().picks = {{"fighting-style", "Great Weapon Fighting"}};
  given_a_hero(fighter);
  dice.otherwise = 1;
  hits("longsword");
  EXPECT_EQ(lost_by(brute), 1 + 3);
  cast({.action = "longsword", .target_ids = {brute}, .option = "Two hands", .rolls = {15}});
  EXPECT_EQ(lost_by(brute), 4 + 3 + 3);
}

TEST_F(MartialFeatures, MasteredWeaponsGrazeToppleAndVex) {
  auto fighter = veteran(of_2024, "fighter", 1);
  fighter.weapons = {"greatsword", "maul", "rapier", "longsword"};
  fighter.edit_build().masteries = {"greatsword", "maul", "rapier"};
  given_a_hero(fighter);
  hits("greatsword", {}, 2);
  EXPECT_EQ(lost_by(brute), 3);
  hits("maul");
  EXPECT_EQ(saves_owed_by(brute), Words{"CON 13"});
  hits("rapier");
  EXPECT_EQ(hits("longsword").mode, RollMode::advantage);
  EXPECT_EQ(hits("longsword").mode, RollMode::normal);
  EXPECT_EQ(seen(brute).effects.size(), 0);
}

TEST_F(MartialFeatures, AMagicWeaponAnswersToItsKindAndBurns) {
  auto fighter = veteran(of_2014, "fighter", 1);
  fighter.weapons.clear();
  fighter.edit_build().arms = {{.name = "Ember",
                                .base = "Scimitar",
                                .bonus = 1,
                                .extra_damage = {{"2d6", DamageType::fire}}}};
  given_a_hero(fighter);
  when(SetDefenses{.combatant_id = brute, .vulnerabilities = {DamageType::fire}});
  EXPECT_EQ(hits("scimitar").total, 15 + 3 + 2 + 1);
  EXPECT_EQ(lost_by(brute), 3 + 4 + 12);
}

TEST_F(MartialFeatures, TheOffHandAddsNoModifierWithoutTheStyle) {
  auto rogue = veteran(of_2014, "rogue", 1);
  rogue.weapons = {"shortsword", "dagger"};
  given_a_hero(rogue);
  hits("Dagger (off hand)");
  EXPECT_EQ(lost_by(brute), 3);
  EXPECT_TRUE(seen(vera).turn_use->bonus_action);
}

TEST_F(MartialFeatures, FlurryOfBlowsAndStunningStrikeSpendKi) {
  given_a_hero(veteran(of_2014, "monk", 5));
  const auto player = given_a_player_of(vera);
  EXPECT_EQ(use(vera, "Flurry of Blows", {ogre}, {15, 15}).size(), 2);
  EXPECT_EQ(lost_by(ogre), 12);
  ASSERT_EQ(offers_to(vera), Words{"Stunning Strike"});
  when(AnswerPrompt{.combatant_id = vera, .prompt_id = seen(vera).prompts.at(0).id}, player);
  EXPECT_TRUE(has(ogre, Condition::stunned));
  EXPECT_EQ(left_of("Ki"), 3);
  when(ChangeUses{vera, "Ki", -3}, player);
  EXPECT_EQ(refused(UseAction{vera, "Flurry of Blows", {ogre}}, player).code, Code::conflict);
}

TEST_F(MartialFeatures, DeflectAttacksTakesItsRollOffOneHit) {
  given_a_hero(veteran(of_2024, "monk", 3));
  ogre_clubs(vera, 19);
  takes_the_offer(vera);
  EXPECT_EQ(lost_by(vera), 10 - (3 + 3 + 3));
  EXPECT_EQ(seen(vera).effects.size(), 0);
}

TEST_F(WithFeatures, AHiddenCreaturesActionLeavesAnAttackOpenToSneakAttack) {
  given_a_hero(veteran(Edition::of_2024, "rogue", 1));
  const auto lurker = given(monster("wolf").hidden());
  hits("rapier", {}, 20);
  when(UseAction{lurker, "Dodge"});
  when(UseAction{vera, "Sneak Attack", {brute}});
  EXPECT_TRUE(log().back().ends_with("takes 6 piercing damage")) << log().back();
}

}  // namespace
}  // namespace rk::test
