#include <gtest/gtest.h>

#include "support/acting.hpp"

namespace rk::test {
namespace {

using enum RollMode;

class Modifiers : public Acting {
 protected:
  RollMode mode_of(const Name& weapon) { return use(tor, weapon, {mira}, {2}).at(0).mode.value(); }

  DiceRolled rolled(const Command& command) {
    when(command);
    for (const auto& event : commits.back().events) {
      if (const auto* roll = std::get_if<DiceRolled>(&event)) return *roll;
    }
    return {};
  }

  CombatantId tor = given_a_fighter();
};

TEST_F(Modifiers, EachConditionDoesWhatTheRulesSay) {
  struct Row {
    Condition condition;
    RollMode own_attack, melee_against, ranged_against, check, dex_save;
    bool fails_dex_save = false;
  };
  using enum Condition;
  const std::vector<Row> rows{
      {blinded, disadvantage, advantage, advantage, normal, normal},
      {charmed, normal, normal, normal, normal, normal},
      {deafened, normal, normal, normal, normal, normal},
      {exhaustion, normal, normal, normal, disadvantage, normal},
      {frightened, disadvantage, normal, normal, disadvantage, normal},
      {grappled, normal, normal, normal, normal, normal},
      {incapacitated, normal, normal, normal, normal, normal},
      {invisible, advantage, disadvantage, disadvantage, normal, normal},
      {paralyzed, normal, advantage, advantage, normal, normal, true},
      {petrified, normal, advantage, advantage, normal, normal, true},
      {poisoned, disadvantage, normal, normal, disadvantage, normal},
      {prone, disadvantage, advantage, disadvantage, normal, normal},
      {restrained, disadvantage, advantage, advantage, normal, disadvantage},
      {stunned, normal, advantage, advantage, normal, normal, true},
      {unconscious, normal, advantage, normal, normal, normal, true}};
  ASSERT_EQ(rows.size(), enum_names<Condition>.size());
  for (const auto& row : rows) {
    SCOPED_TRACE(name_of(row.condition));
    when(ToggleCondition{tor, row.condition, true});
    EXPECT_EQ(mode_of("Longsword"), row.own_attack);
    when(ToggleCondition{tor, row.condition, false});
    when(ToggleCondition{mira, row.condition, true});
    EXPECT_EQ(mode_of("Longsword"), row.melee_against);
    EXPECT_EQ(mode_of("Shortbow"), row.ranged_against);
    EXPECT_EQ(rolled(RollCheck{mira, Ability::STR}).mode, row.check);
    const auto save = rolled(RollSave{mira, Ability::DEX});
    EXPECT_EQ(save.mode, row.dex_save);
    EXPECT_EQ(std::ranges::any_of(save.influences, &Influence::fails), row.fails_dex_save);
    when(ToggleCondition{mira, row.condition, false});
  }
}

TEST_F(Modifiers, AMeleeHitOnTheFallenIsCriticalAndCostsTwoDeathSaves) {
  when(SetCurrentHp{mira, 0});
  EXPECT_EQ(use(tor, "Longsword", {mira}, {15}).at(0).outcome, PartOutcome::critical);
  EXPECT_EQ(seen(mira).death_saves.value().failures, 2);
}

TEST_F(Modifiers, ARollSaysWhyAndTheSameBlessingCountsOnce) {
  const EffectRules blessed{.modifiers = {{.tests = {D20Test::attack}, .amount = "1d4"}}};
  for (const auto& caster : {mira, brann})
    when(AddEffect{{tor}, {.name = "Bless", .concentration_of = caster, .rules = blessed}});
  when(ToggleCondition{mira, Condition::prone, true});
  dice.faces = {3};
  EXPECT_EQ(use(tor, "Longsword", {mira}, {11}).at(0).total, 16);
  EXPECT_TRUE(was_told("16 = 11 + 2 + 3 Bless; advantage: target is prone", spectator));
}

TEST_F(Modifiers, AnEffectWithOnlyANameStaysALabel) {
  when(AddEffect{{tor}, {.name = "Bless"}});
  EXPECT_EQ(use(tor, "Longsword", {mira}, {11}).at(0).total, 13);
}

TEST_F(Modifiers, ExhaustionAndSurpriseFollowTheEdition) {
  when(SetExhaustion{tor, 4});
  EXPECT_EQ(mode_of("Longsword"), disadvantage);
  EXPECT_EQ(hp(tor), "5/5");
  when(SetExhaustion{tor, 3});
  EXPECT_EQ(hp(tor), "5/11");
  when(Surprise{{mira}});
  EXPECT_EQ(refused(UseAction{mira, "Dodge"}, given_a_player_of(mira)).message,
            "Mira can't act (Surprised)");

  when(SetRules{.edition = Edition::of_2024});
  EXPECT_EQ(use(tor, "Longsword", {mira}, {11}).at(0),
            (TargetOutcome{mira, PartOutcome::miss, 7, normal}));
  when(SetExhaustion{tor, 0});
  when(Surprise{{tor}});
  dice.faces = {18, 4};
  when(RollInitiative{tor});
  EXPECT_EQ(seen(tor).initiative, 4);
}

TEST_F(Modifiers, DodgeHelpAndCover) {
  when(SetInitiative{tor, {15}});
  when(StartCombat{});
  use(mira, "Dodge", {});
  when(NextTurn{});
  EXPECT_EQ(mode_of("Longsword"), disadvantage);
  use(brann, "Help", {tor});
  EXPECT_EQ(mode_of("Longsword"), normal);
  EXPECT_EQ(mode_of("Longsword"), disadvantage);
  when(UseAction{.combatant_id = tor,
                 .action = "Shortbow",
                 .target_ids = {brann},
                 .with = Few<Name>{"half cover"},
                 .rolls = {14}});
  EXPECT_EQ(use(tor, "Shortbow", {brann}, {14}).at(0).outcome, PartOutcome::miss);
  for (int turn = 0; turn < 3; ++turn) when(NextTurn{});
  EXPECT_EQ(use(tor, "Shortbow", {brann}, {14}).at(0).outcome, PartOutcome::hit);
  EXPECT_EQ(mode_of("Longsword"), normal);
}

TEST_F(Modifiers, TraitsWorkByThemselves) {
  const auto wolf = given(monster("wolf"));
  EXPECT_EQ(when(UseAction{.combatant_id = wolf,
                           .action = "Bite",
                           .target_ids = {mira},
                           .with = Few<Name>{"Pack Tactics"}})
                .outcomes->at(0)
                .mode,
            advantage);
  const auto balor = given(monster("glabrezu"));
  EXPECT_EQ(
      rolled(
          ForceSave{.combatant_ids = {balor}, .ability = Ability::WIS, .dc = 15, .magical = true})
          .mode,
      advantage);
  const auto zombie = given(monster("zombie").hp(2, 15));
  dice.faces = {7};
  when(ApplyDamage{zombie, 5});
  EXPECT_EQ(hp(zombie), "1/15");
  dice.faces = {20};
  when(ApplyDamage{zombie, 5, DamageType::radiant});
  EXPECT_EQ(hp(zombie), "0/15");
}

TEST_F(Modifiers, ArmorClassInAViewCountsTheEffectsThatItsViewerSees) {
  const EffectRules warded{.modifiers = {{.kind = ModifierKind::ac, .amount = "2"}}};
  when(AddEffect{{mira}, {.name = "Ward", .rules = warded}});
  when(AddEffect{{mira}, {.name = "Luck", .secret = true, .rules = warded}});
  EXPECT_EQ(seen(mira).ac, 19);
  EXPECT_EQ(seen(mira, spectator).ac, 17);
  EXPECT_EQ(use(tor, "Longsword", {mira}, {16}).at(0).outcome, PartOutcome::miss);
}

}  // namespace
}  // namespace rk::test
