#include "protocol/stored/stored.hpp"
#include "support/at_the_table.hpp"
#include "support/sample_characters.hpp"

namespace rk::test {
namespace {

class BossRules : public AtTheTable {
 protected:
  int left(const std::string& counter) const {
    const auto all = seen(dragon).secrets.value().counters;
    const auto found = std::ranges::find(all, counter, &Counter::name);
    return found == all.end() ? -1 : found->left;
  }

  CombatantId dragon = given(monster("adult-red-dragon").initiative(25));
  CombatantId mira = given(hero("Mira").hp(90, 90).initiative(20));
};

TEST_F(BossRules, ABreathRollsTheMonstersSavesAndAsksThePlayer) {
  const auto player = given_a_player_of(mira);
  const auto ogre = given(monster("ogre"));
  dice.otherwise = 3;  // 17d6 makes 51, and the ogre fails
  when(ForceSave{.combatant_ids = {mira, ogre}, .source_id = dragon, .feature = "Fire Breath"});
  EXPECT_EQ(hp(ogre), "17/68");
  EXPECT_EQ(hp(mira), "90/90");
  EXPECT_EQ(left("Fire Breath"), 0);
  EXPECT_EQ(update(player).find("51"), std::string::npos);

  const auto prompt = seen(mira, player).prompts.at(0);
  EXPECT_EQ(
      refused(AnswerPrompt{.combatant_id = mira, .prompt_id = prompt.id, .success = true}, player)
          .code,
      Code::forbidden);
  when(AnswerPrompt{.combatant_id = mira, .prompt_id = prompt.id, .total = 21}, player);
  EXPECT_EQ(hp(mira), "65/90");
  EXPECT_EQ(refused(AnswerPrompt{mira, prompt.id}).message, "That has already been answered");
}

TEST_F(BossRules, ASuccessTakesNothingWhereTheSaveIsNotForHalf) {
  when(ForceSave{.combatant_ids = {mira},
                 .ability = Ability::DEX,
                 .dc = 10,
                 .damage = DamageParts{{8}},
                 .half_on_success = false,
                 .effect = EffectTerms{.condition = Condition::prone}});
  when(AnswerPrompt{.combatant_id = mira, .prompt_id = seen(mira).prompts.at(0).id, .roll = 10});
  EXPECT_EQ(hp(mira), "90/90");
  when(Undo{});
  when(AnswerPrompt{.combatant_id = mira, .prompt_id = seen(mira).prompts.at(0).id, .roll = 9});
  EXPECT_EQ(hp(mira), "82/90");
  EXPECT_EQ(seen(mira).conditions, std::vector{Condition::prone});
}

TEST_F(BossRules, AFailedSaveWaitsForALegendaryResistanceThatPlayersNeverSee) {
  dice.faces = {2};
  when(ForceSave{.combatant_ids = {dragon},
                 .label = "Hold Monster",
                 .ability = Ability::WIS,
                 .dc = 17,
                 .effect = EffectTerms{.condition = Condition::paralyzed}});
  const auto prompt = seen(dragon).prompts.at(0);
  EXPECT_EQ(prompt.failed_with, 9);
  when(AnswerPrompt{.combatant_id = dragon, .prompt_id = prompt.id, .legendary_resistance = true});
  EXPECT_EQ(left("Legendary Resistance"), 2);
  EXPECT_TRUE(seen(dragon).conditions.empty());
  EXPECT_EQ(log(spectator).back(), "Adult Red Dragon makes the save (Hold Monster)");
}

TEST_F(BossRules, ItsTurnRefillsLegendaryActionsAndRollsItsRecharge) {
  const auto player = given_a_player_of(mira);
  when(StartCombat{});
  when(UseFeature{dragon, "Fire Breath"});
  when(NextTurn{});
  for (int use = 0; use < 3; ++use)
    EXPECT_EQ(when(UseFeature{dragon, "Pounce"}).warning, std::nullopt);
  EXPECT_EQ(when(UseFeature{dragon, "Pounce"}).warning, "Legendary Actions had no use left");

  dice.faces = {4, 5};
  EXPECT_TRUE(when(EndTurn{mira}, player) == CommandResult{});
  EXPECT_EQ(update(player).find("recharge"), std::string::npos);
  EXPECT_EQ(left("Legendary Actions"), 3);
  EXPECT_EQ(left("Fire Breath"), 0);
  when(NextTurn{});
  when(NextTurn{});
  EXPECT_EQ(left("Fire Breath"), 1);
}

TEST_F(BossRules, ALegendaryActionSpendsItsWholeCost) {
  const Feature beat{.kind = FeatureKind::legendary_action, .name = "Wing Beat", .cost = 2};
  library = Bestiary(std::vector{Creature{.id = {"wyrm"},
                                          .name = "Wyrm",
                                          .legendary_actions = LegendaryUses{.uses = 3},
                                          .features = {beat}}});
  dragon = when(AddCombatant{.creature_id = CreatureId{"wyrm"}}).combatant_ids->front();
  when(UseFeature{dragon, "Wing Beat"});
  EXPECT_EQ(left("Legendary Actions"), 1);
  EXPECT_EQ(when(UseFeature{dragon, "Wing Beat"}).warning,
            "Legendary Actions had too few uses left");
}

TEST_F(BossRules, ReorderingRechargesNothing) {
  when(StartCombat{});
  when(UseFeature{dragon, "Fire Breath"});
  when(SetInitiative{mira, {30}});
  EXPECT_EQ(left("Fire Breath"), 0);
}

TEST_F(BossRules, AReactionReturnsOnItsOwnersTurn) {
  when(StartCombat{});
  when(SetReaction{mira, true});
  EXPECT_EQ(seen(mira).reaction_used, true);
  when(NextTurn{});
  EXPECT_EQ(seen(mira).reaction_used, std::nullopt);
}

TEST_F(BossRules, ALairActsAtTwentyLosesTiesAndLeavesWithItsOwner) {
  when(SetLair{dragon, true});
  given(foe("Latecomer").initiative(20));
  EXPECT_EQ(names(), (Words{"Adult Red Dragon", "Mira", "Latecomer", "Lair"}));
  EXPECT_EQ(left("Legendary Actions"), 4);
  when(RemoveCombatant{dragon});
  EXPECT_EQ(names(), (Words{"Mira", "Latecomer"}));
}

TEST_F(BossRules, ACriticalHitRollsEveryDieTwiceAndOnlyTheDmSeesIt) {
  const auto attack = when(RollAttack{.combatant_id = dragon, .attack = "Rend", .roll = 20});
  EXPECT_EQ(attack.total, 34);
  EXPECT_EQ(attack.critical, true);
  dice.faces = {1, 2, 1, 2, 3, 4};
  const auto damage = when(RollDamage{dragon, "Rend", true}).damage.value();
  EXPECT_TRUE(damage == (DamageParts{{11, DamageType::slashing}, {10, DamageType::fire}}));
  EXPECT_EQ(update(spectator), "");
}

TEST_F(BossRules, ALairHidesAndFallsSilentWithItsOwner) {
  when(SetLair{dragon, true});
  when(SetHidden{dragon, true});
  EXPECT_EQ(names(spectator), Words{"Mira"});
  when(SetHidden{dragon, false});
  EXPECT_EQ(names(spectator).back(), "Lair");
  when(ApplyDamage{dragon, 256});
  when(StartCombat{});
  when(NextTurn{});
  EXPECT_EQ(turn(), "Mira, round 2");
}

TEST_F(BossRules, ACoverAlsoHidesTheNameOfItsBreath) {
  when(SetCoverName{dragon, {"Old man"}});
  when(ForceSave{.combatant_ids = {mira}, .source_id = dragon, .feature = "Fire Breath"});
  EXPECT_EQ(seen(mira).prompts.at(0).label, "an effect");
  EXPECT_TRUE(view().undo_label.value().starts_with("Fire Breath on 1 target"));
}

TEST_F(BossRules, ASaveWithATimedEffectBeforeCombatCanBeStored) {
  when(ForceSave{.combatant_ids = {mira},
                 .ability = Ability::WIS,
                 .dc = 12,
                 .effect = EffectTerms{.name = "Hold", .rounds = 3}});
  EXPECT_EQ(problem_in(stored::decode_commit(stored::encode(commits.back()))), "none");
}

TEST_F(BossRules, AFullQueueNeverDropsASaveAgainstHarm) {
  when(ToggleConcentration{mira});
  when(ForceSave{.combatant_ids = {mira}, .label = "Hold", .ability = Ability::WIS, .dc = 12});
  for (int hit = 0; hit < 20; ++hit) when(ApplyDamage{mira, 1});
  EXPECT_EQ(seen(mira).prompts.front().label, "Hold");
  when(ClearEncounter{});
  EXPECT_TRUE(seen(mira).prompts.empty());
}

TEST_F(BossRules, ATypedTotalReplacesAFailedRoll) {
  when(ForceSave{.combatant_ids = {dragon}, .ability = Ability::WIS, .dc = 25});
  EXPECT_EQ(
      when(AnswerPrompt{
               .combatant_id = dragon, .prompt_id = seen(dragon).prompts.at(0).id, .total = 30})
          .success,
      true);
}

using MobRules = AtTheTable;

TEST_F(MobRules, AGroupSharesOneRoll) {
  const auto wolves =
      when(AddCombatant{
               .creature_id = CreatureId{"srd52-wolf"}, .count = 3, .shares_initiative = true})
          .combatant_ids.value();
  dice.faces = {7, 1, 1};
  when(RollAllInitiative{});
  for (const auto& id : wolves) EXPECT_EQ(seen(id).initiative, 9);
  when(ShareInitiative{{wolves[2]}});
  when(SetInitiative{wolves[0], {3}});
  EXPECT_EQ(names(), (Words{"Wolf 3", "Wolf 1", "Wolf 2"}));
}

TEST_F(MobRules, OnlyATieCanBeReordered) {
  const auto a = given(foe("A").initiative(5));
  const auto b = given(foe("B").initiative(5));
  const auto c = given(foe("C").initiative(4));
  when(ReorderTie{{b, a}});
  EXPECT_EQ(names(spectator), (Words{"B", "A", "C"}));
  EXPECT_EQ(refused(ReorderTie{{c, a}}).code, Code::conflict);
}

TEST_F(MobRules, InitiativeCanBeRerolledEachRound) {
  given(monster("wolf").initiative(20));
  given(monster("ogre").initiative(10));
  when(SetRules{.rerolls_initiative = true});
  when(StartCombat{});
  when(NextTurn{});
  dice.faces = {1, 15};
  when(NextTurn{});
  EXPECT_EQ(turn(), "Ogre, round 2");
}

TEST_F(MobRules, TheDmSeesWhoStillOwesAnInitiative) {
  const auto mira = given(hero("Mira"));
  const auto tor = given(hero("Tor"));
  when(RequestInitiative{});
  when(SetInitiative{mira, {12}}, given_a_player_of(mira));
  EXPECT_EQ(seen(mira).is_asked_for_initiative, std::nullopt);
  EXPECT_EQ(seen(tor).is_asked_for_initiative, true);
}

using RollRules = AtTheTable;

TEST_F(RollRules, ASecretRollIsSeenByTheDmAndItsPlayerAndUndoPassesItBy) {
  const auto player = given_a_player_of(given(hero("Mira")));
  dice.faces = {4, 17};
  EXPECT_EQ(when(RollDice{"d20 adv \u2212 2", true}, player).total, 15);
  EXPECT_EQ(log(player).back(), "Robin rolls 15 [2d20kh1-2: (4), 17] (secret)");
  EXPECT_EQ(update(spectator), "");
  EXPECT_EQ(view().undo_label, "Mira joins");
}

class PreparationRules : public AtTheTable {
 protected:
  PreparationRules() {
    for (int member = 0; member < 4; ++member) when(CreateCharacter{fifth("human", "fighter", 10)});
    lair = when(SaveEncounter{.name = "The lair",
                              .groups = {{.creature_id = CreatureId{"srd52-adult-red-dragon"},
                                          .count = 1,
                                          .in_lair = true},
                                         {.creature_id = CreatureId{"srd52-kobold-warrior"},
                                          .count = 8,
                                          .hidden = true}}})
               .encounter_id.value();
  }

  Difficulty difficulty() const { return view().encounters.value().at(lair).difficulty; }

  EncounterId lair;
};

TEST_F(PreparationRules, PlayersHearNothingOfAPreparedEncounter) {
  EXPECT_EQ(update(spectator), "");
  EXPECT_EQ(view(spectator).encounters, std::nullopt);
}

TEST_F(PreparationRules, DifficultyFollowsEitherMethodAndTheParty) {
  EXPECT_EQ(difficulty().xp, 20'200);
  EXPECT_EQ(difficulty().marks.back().xp, 12'400);
  EXPECT_EQ(difficulty().rating, "beyond high");
  when(SetRules{.difficulty_method = DifficultyMethod::thresholds_2014});
  EXPECT_EQ(difficulty().adjusted_xp, 50'500);
  EXPECT_EQ(difficulty().rating, "deadly");
  for (int member = 0; member < 2; ++member) when(CreateCharacter{fifth("human", "fighter", 20)});
  EXPECT_EQ(difficulty().adjusted_xp, 40'400);
  EXPECT_EQ(difficulty().rating, "deadly");
}

TEST_F(PreparationRules, StartingReplacesTheFoesAndReinforcementsJoinThem) {
  given(foe("Leftover"));
  const auto foes = when(StartEncounter{lair}).combatant_ids.value();
  EXPECT_EQ(names().size(), 4 + 9 + 1);
  EXPECT_EQ(names(spectator).size(), 4 + 1 + 1);
  EXPECT_EQ(seen(foes[0]).initiative, 22);
  when(SendReinforcements{lair});
  EXPECT_EQ(names().size(), 4 + 20);
}

TEST_F(PreparationRules, EndingAFightOffersTheXpOfTheFallenEvenIfRemoved) {
  const auto foes = when(StartEncounter{lair}).combatant_ids.value();
  when(StartCombat{});
  when(DealDamage{{foes[1], foes[2]}, {{99}}});
  when(RemoveCombatant{foes[1]});
  when(EndCombat{});
  EXPECT_TRUE(view().xp_offer == (XpOffer{50, 20'200}));
  when(AwardXp{.amount = 50, .split = true});
  EXPECT_EQ(view().characters.begin()->second.character->xp, 64'012);
  EXPECT_EQ(view().xp_offer, std::nullopt);

  when(StartCombat{});
  when(EndCombat{});
  EXPECT_EQ(view().xp_offer.value().defeated, 0);
}

}  // namespace
}  // namespace rk::test
