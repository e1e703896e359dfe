#include <gtest/gtest.h>

#include "core/rulesets/creature_check.hpp"
#include "protocol/stored/seed_data.hpp"
#include "protocol/stored/stored.hpp"
#include "support/play.hpp"

namespace rk::test {
namespace {

// Every attack hits, and every save is failed at once.
void use_on_a_victim(Play play, const CombatantId& actor, const CombatantId& victim,
                     const ActionView& action, const std::optional<Name>& option) {
  const auto result = play.send(UseAction{
      .combatant_id = actor, .action = action.name, .target_ids = {victim}, .option = option});
  ASSERT_TRUE(result) << result.error().message;
  EXPECT_NO_THROW(stored::encode(play.commits.back()));
  for (int answers = 0; !play.table.state.game.combatants.at(victim)->prompts.empty(); ++answers) {
    ASSERT_LT(answers, 20);
    ASSERT_TRUE(play.send(
        AnswerPrompt{.combatant_id = victim,
                     .prompt_id = play.table.state.game.combatants.at(victim)->prompts.front().id,
                     .total = -9}));
  }
  // An option may put an effect in the damage's place.
  const auto after = play.table.state.game.combatants.at(victim);
  if (!action.damage.empty() && action.aim == Aim::targets) {
    EXPECT_TRUE(after->hit_points->current < 9'000 || (option && !after->effects.empty()));
  }
  EXPECT_TRUE(play.send(NextTurn{}));
}

TEST(BundledCreatures, CanUseEveryActionThatTheyHave) {
  const auto creatures = bundled_rules().bestiary.search({.most = limits::library_creatures});
  ASSERT_EQ(creatures.size(), 330);
  for (const auto& creature : creatures) {
    EXPECT_TRUE(check_creature(*creature)) << creature->name;
    Play play;
    play.dice.otherwise = 19;
    const auto victim =
        play.send(AddCombatant{.name = "Mira", .side = Side::party, .max_hp = 9'000, .ac = 1})
            ->combatant_ids->front();
    const auto actor = play.send(AddCombatant{.creature_id = creature->id, .initiative = 20})
                           ->combatant_ids->front();
    ASSERT_TRUE(play.send(StartCombat{}));
    const auto view = play.view();
    for (const auto& action : view.actions.at(view.combatants.at(actor)->stat_block_id->text)) {
      if (action.is_standard) continue;
      SCOPED_TRACE(creature->name + ": " + action.name);
      if (action.options.empty()) use_on_a_victim(play, actor, victim, action, std::nullopt);
      for (const auto& option : action.options)
        use_on_a_victim(play, actor, victim, action, Name(option.name));
    }
  }
}

}  // namespace
}  // namespace rk::test
