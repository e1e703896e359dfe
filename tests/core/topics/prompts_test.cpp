#include <gtest/gtest.h>

#include "support/at_the_table.hpp"

namespace rk::test {
namespace {

class Prompts : public AtTheTable {
 protected:
  ForceSave trap() const {
    return {.combatant_ids = {mira},
            .label = "Trap",
            .ability = Ability::DEX,
            .dc = 12,
            .damage = DamageParts{{5}}};
  }

  std::ptrdiff_t waiting(PromptKind kind) const {
    return std::ranges::count(seen(mira).prompts, kind, &PromptView::kind);
  }

  CombatantId mira = given(hero("Mira").hp(99, 99));
};

TEST_F(Prompts, ADismissedSaveDoesNoHarmAndUndoAsksAgain) {
  const auto player = given_a_player_of(mira);
  when(trap());
  const DismissPrompt dismissal{mira, seen(mira).prompts.at(0).id};
  EXPECT_EQ(refused(dismissal, player).code, Code::forbidden);
  when(dismissal);
  EXPECT_EQ(hp(mira), "99/99");
  EXPECT_EQ(log().back(), "Mira is let off (Trap)");
  EXPECT_EQ(refused(dismissal).field, "promptId");
  when(Undo{});
  EXPECT_EQ(waiting(PromptKind::save), 1);
}

TEST_F(Prompts, DamageAsksForAConcentrationSaveHoweverManySavesAreWaiting) {
  when(ToggleConcentration{mira, true});
  for (std::size_t count = 0; count < limits::prompts_per_combatant; ++count) when(trap());
  EXPECT_EQ(refused(trap()).code, Code::limit_exceeded);
  when(ApplyDamage{mira, 1});
  EXPECT_EQ(waiting(PromptKind::concentration), 1);
  EXPECT_EQ(waiting(PromptKind::save), limits::prompts_per_combatant);
}

TEST_F(Prompts, UnansweredConcentrationSavesNeverStopDamage) {
  when(ToggleConcentration{mira, true});
  for (int hit = 0; hit < 20; ++hit) when(ApplyDamage{mira, 1});
  EXPECT_EQ(hp(mira), "79/99");
  EXPECT_EQ(waiting(PromptKind::concentration), limits::prompts_per_combatant);
}

}  // namespace
}  // namespace rk::test
