
#include "support/at_the_table.hpp"

namespace rk::test {
namespace {

using DamageRules = AtTheTable;
using enum DamageType;

TEST_F(DamageRules, ResistanceRoundsDownBeforeVulnerabilityDoubles) {
  const auto orc = given(foe("Orc").hp(50, 50));
  when(SetDefenses{.combatant_id = orc, .resistances = {fire}, .vulnerabilities = {fire}});
  when(ApplyDamage{orc, 7, fire});
  EXPECT_EQ(hp(orc), "44/50");
  EXPECT_EQ(log().back(), "Orc takes 6 fire damage (7 before defenses)");
}

TEST_F(DamageRules, DefensesComeBeforeTemporaryHpAndUntypedDamageMeetsNone) {
  const auto mira = given(hero("Mira").hp(20, 20).temp_hp(5));
  when(SetDefenses{.combatant_id = mira,
                   .resistances = {cold},
                   .immunities = {fire},
                   .vulnerabilities = {fire}});
  when(ApplyDamage{mira, 99, fire});
  when(ApplyDamage{mira, 13, cold});
  EXPECT_EQ(hp(mira), "19/20");
  when(ApplyDamage{mira, 13});
  EXPECT_EQ(hp(mira), "6/20");
}

TEST_F(DamageRules, AStatBlocksDefensesApplyToEachPartAndPlayersCannotTell) {
  const auto dragon = given(monster("adult-red-dragon"));
  when(DealDamage{{dragon}, {{9, slashing}, {7, fire}}});
  EXPECT_EQ(hp(dragon), "247/256");
  when(ApplyDamage{dragon, 30, fire});
  EXPECT_EQ(log(spectator).back(), "Adult Red Dragon takes fire damage");
}

TEST_F(DamageRules, AConditionalDefenseAsksTheDmOnlyWhenItMatters) {
  const auto rakshasa = given(monster("rakshasa").hp(100, 100));
  when(ApplyDamage{rakshasa, 5, slashing});
  when(ApplyDamage{rakshasa, 10, piercing});
  EXPECT_EQ(hp(rakshasa), "95/100");
  const auto prompt = seen(rakshasa).prompts.at(0);
  EXPECT_EQ(prompt.label, "10 damage becomes 20 if the weapon's wielder is under Bless");
  when(AnswerPrompt{.combatant_id = rakshasa, .prompt_id = prompt.id, .success = true});
  EXPECT_EQ(hp(rakshasa), "75/100");
}

class DyingRules : public AtTheTable {
 protected:
  std::string saves() const {
    const auto now = seen(mira, spectator).death_saves;
    if (!now) return "up";
    return fmt::format("{}-{} {}", now->successes, now->failures,
                       now->outcome ? name_of(*now->outcome) : "dying");
  }

  void when_she_rolls(std::initializer_list<int> faces) {
    for (const int face : faces) when(RollDeathSave{mira, face});
  }

  CombatantId mira = given(hero("Mira").hp(0, 20));
};

TEST_F(DyingRules, TwoFailuresAndANaturalOneAreThreeFailuresAndDeath) {
  when_she_rolls({9, 2, 1});
  EXPECT_EQ(saves(), "0-3 dead");
  EXPECT_EQ(refused(RollDeathSave{mira}).message, "Mira isn't dying");
}

TEST_F(DyingRules, ThreeSuccessesLeaveHerStableAtZeroUntilSheIsHurtAgain) {
  when_she_rolls({10, 5, 19, 12});
  EXPECT_EQ(saves(), "3-1 stable");
  EXPECT_EQ(hp(mira), "0/20");
  when(ApplyDamage{mira, 1});
  EXPECT_EQ(saves(), "0-1 dying");
}

TEST_F(DyingRules, ANaturalTwentyOrAnyHealingGetsHerUp) {
  when_she_rolls({3, 20});
  EXPECT_EQ(hp(mira), "1/20");
  when(ApplyDamage{mira, 5});
  EXPECT_EQ(saves(), "0-0 dying");
  when(ApplyHealing{mira, 2});
  EXPECT_EQ(saves(), "up");
}

TEST_F(DyingRules, ACriticalHitAtZeroIsTwoFailures) {
  when(ApplyDamage{.combatant_id = mira, .amount = 3, .critical = true});
  EXPECT_EQ(saves(), "0-2 dying");
}

TEST_F(DyingRules, DamageLeftOverThatEqualsTheMaximumKills) {
  when(ApplyHealing{mira, 6});
  when(ApplyDamage{mira, 25});
  EXPECT_EQ(saves(), "0-0 dying");
  when(Undo{});
  when(ApplyDamage{mira, 26});
  EXPECT_EQ(saves(), "0-3 dead");
}

TEST_F(DyingRules, TheDeadAreSkippedUntilTheDmSaysOtherwise) {
  given(foe("Orc"));
  when(SetDeathSaves{mira, 0, 3});
  when(StartCombat{});
  EXPECT_EQ(turn(), "Orc, round 1");
  when(SetDeathSaves{mira, 0, 2});
  when(NextTurn{});
  EXPECT_EQ(turn(), "Mira, round 2");
}

TEST_F(DyingRules, FoesMakeNoDeathSaves) {
  EXPECT_EQ(seen(given(foe("Orc").hp(0, 9))).death_saves, std::nullopt);
}

using SeveralHits = AtTheTable;

TEST_F(SeveralHits, OnlyTheLastSaysThatItsTargetFalls) {
  const auto mira = given(hero("Mira").hp(8, 8).ac(1));
  const auto bear = given(monster("brown-bear"));
  when(UseAction{.combatant_id = bear,
                 .action = "Multiattack",
                 .target_ids = {mira},
                 .damage = DamageParts{{5}}});
  auto lines = log(spectator);
  std::erase_if(lines, [](const std::string& line) { return !line.starts_with("Mira takes"); });
  EXPECT_EQ(lines,
            (Words{"Mira takes 5 piercing damage", "Mira takes 5 slashing damage and falls"}));
}

}  // namespace
}  // namespace rk::test
