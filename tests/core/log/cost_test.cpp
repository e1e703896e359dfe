#include "protocol/stored/stored.hpp"
#include "support/at_the_table.hpp"
#include "support/sample_characters.hpp"

namespace rk::test {
namespace {

class Costs : public AtTheTable {
 protected:
  CombatantIds given_goblins(int count) {
    const auto ids =
        when(AddCombatant{.name = "Goblin", .count = count, .max_hp = 7}).combatant_ids;
    return {ids->begin(), ids->end()};
  }
};

TEST_F(Costs, ClearingFoesLogsOneEventForEachWhateverTheirEffects) {
  const auto mira = given(hero("Mira").hp(20, 20));
  const auto goblins = given_goblins(100);
  when(AddEffect{goblins, {.name = "Hex", .rounds = 50}});
  when(AddEffect{{mira}, {.name = "Curse", .until = Until{goblins.front()}}});
  when(ClearEncounter{});
  EXPECT_EQ(commits.back().events.size(), goblins.size() + 1);
  EXPECT_EQ(seen(mira).effects.at(0).until->combatant_id, mira);
}

TEST_F(Costs, ANewcomerIsProjectedWithoutTheCrowdAndForNoSeat) {
  given_a_player_of(given(hero("Mira")));
  given_goblins(100);
  given(foe("Ogre"));
  ASSERT_EQ(updates.size(), 2);
  for (const auto& update : updates) EXPECT_EQ(update.after.combatants.size(), 1);
}

TEST_F(Costs, NothingIsProjectedForThoseWhoAreNotConnected) {
  const auto mira = given(hero("Mira").hp(20, 20));
  const auto player = given_a_player_of(mira);
  auto copy = table;
  when(ApplyDamage{.combatant_id = mira, .amount = 3});
  const auto for_dm = fold(bundled_rules(), copy, commits.back(),
                           {.is_watching = [](const Actor& viewer) { return viewer.is_dm(); }});
  EXPECT_EQ(update_for(dm, for_dm).after, update_for(dm, updates).after);
  EXPECT_TRUE(update_for(player, for_dm).after.combatants.empty());
  EXPECT_TRUE(copy == table);
}

TEST_F(Costs, ASeatsCombatLogIsTheSameWhetherOrNotItWatchedALongCommit) {
  const auto player = given_a_player_of(given(hero("Mira").hp(9, 20)));
  const auto goblins = given_goblins(200);
  for (const auto* name : {"Hex", "Bane"}) when(AddEffect{goblins, {.name = name, .rounds = 5}});
  auto unwatched = table;
  when(LongRest{});
  ASSERT_GT(update_for(player, updates).report.log.size(), 2 * limits::log_lines);
  fold(bundled_rules(), unwatched, commits.back(),
       {.is_watching = [](const Actor& /*viewer*/) { return false; }});
  EXPECT_TRUE(unwatched == table);
}

TEST_F(Costs, ARestThatEndsOverAThousandEffectsIsToldOnceForEachBearer) {
  const auto goblins = given_goblins(200);
  for (const auto* name : {"Hex", "Bane", "Fog", "Mud", "Ice", "Ash"})
    when(AddEffect{goblins, {.name = name, .rounds = 5}});
  when(AddEffect{{goblins.front()}, {.name = "Curse"}});
  const Game before = table.state.game;
  when(ShortRest{});
  EXPECT_EQ(commits.back().events.size(), 1 + goblins.size());
  EXPECT_EQ(update_for(spectator, updates).report.log.size(), 1 + goblins.size());
  EXPECT_TRUE(log(spectator).back().starts_with("Effects end on Goblin"));
  EXPECT_EQ(seen(goblins.front()).effects.at(0).name, "Curse");
  EXPECT_TRUE(seen(goblins.back()).effects.empty());
  EXPECT_TRUE(*stored::decode_commit(stored::encode(commits.back())) == commits.back());
  when(Undo{});
  EXPECT_TRUE(table.state.game == before);
}

TEST_F(Costs, ASeatMakesSixteenCharactersAndTheDmAnyNumber) {
  const Actor player{Role::player, when(TakeSeat{"Robin"}, guest).seat_id};
  const CreateCharacter create{fifth("human", "fighter")};
  CombatantId last;
  for (std::size_t count = 0; count < limits::seat_characters; ++count)
    last = when(create, player).combatant_ids->front();
  EXPECT_EQ(refused(create, player).message,
            "A player may have at most 16 characters. Ask the DM to remove one");
  when(SitOut{last});
  EXPECT_EQ(refused(create, player).code, Code::limit_exceeded);
  when(create);
}

TEST_F(Costs, ASeatHoldsARemovedCombatantOnlyWhileUndoCouldBringItBack) {
  const auto ogre = given(foe("Ogre").hp(999, 999));
  const auto mira = given(hero("Mira"));
  given_a_player_of(mira);
  when(RemoveCombatant{mira});
  when(StartCombat{});
  EXPECT_TRUE(table.state.lobby->holder_of(mira));
  for (std::size_t step = 0; step < limits::undo_steps; ++step)
    when(ApplyDamage{.combatant_id = ogre, .amount = 1});
  when(EndCombat{});
  when(StartCombat{});
  EXPECT_TRUE(table.state.lobby->holders.empty());
}

TEST_F(Costs, OnlyTheNewestFightsAreListed) {
  given(foe("Ogre"));
  for (std::size_t fight = 0; fight <= limits::fights; ++fight) {
    when(StartCombat{});
    when(EndCombat{});
  }
  EXPECT_EQ(table.fights.size(), limits::fights);
  EXPECT_EQ(table.fights.front().first, 4);
  EXPECT_EQ(table.fights.back().last, table.commits);
}

TEST_F(Costs, ClearingTheEncounterRefusesTheActionsThatWaitForTheDm) {
  const auto ogre = given(monster("ogre"));
  const Actor player{Role::player, when(TakeSeat{"Robin"}, guest).seat_id};
  auto wizard = fifth("human", "wizard");
  wizard.spells.emplace().emplace_back("Magic Missile");
  const auto mira = when(CreateCharacter{wizard}, player).combatant_ids->front();
  const auto slots = view().characters.at(mira).spell_slots_left;
  when(UseAction{mira, "Magic Missile", {ogre}}, player);
  ASSERT_EQ(seen(mira).awaits_dm, true);
  when(ClearEncounter{});
  EXPECT_FALSE(seen(mira).awaits_dm);
  EXPECT_EQ(view().characters.at(mira).spell_slots_left, slots);
}

}  // namespace
}  // namespace rk::test
