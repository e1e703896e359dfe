#include "core/rehearsal/rehearsal.hpp"

#include <cmath>

#include "core/vocabulary/look_up.hpp"
#include "support/at_the_table.hpp"
#include "support/sample_characters.hpp"

namespace rk::test {
namespace {

FoeGroup some(const std::string& creature, int count = 1) {
  return {.creature_id = CreatureId{"srd52-" + creature}, .count = count};
}

class Rehearsals : public AtTheTable {
 protected:
  Result<Rehearsal> tried(
      RehearsalRequest request,
      const std::function<Leave()>& ask_leave = [] { return Leave::go_on; }) {
    if (!request.runs) request.runs = 20;
    return rehearse(bundled_rules(), library, table.state.game, request, ask_leave);
  }

  Rehearsal against(FoeGroups groups, int runs = 20) {
    const auto result = tried({.groups = std::move(groups), .runs = runs, .seed = 1});
    EXPECT_TRUE(result) << result.error().message;
    return result ? *result : Rehearsal();
  }

  void given_allies(const std::string& creature, int count) {
    when(AddCombatant{
        .creature_id = CreatureId{"srd52-" + creature}, .count = count, .side = Side::ally});
  }

  CombatantId given_a(const Name& calling, int level = 5, Edition edition = Edition::of_2024) {
    return when(CreateCharacter{ready_made(calling, level, edition)}).combatant_ids->front();
  }

  // Within four standard errors.
  static void expect_odds(int count, int runs, double odds) {
    EXPECT_NEAR(static_cast<double>(count) / runs, odds, 4 * std::sqrt(odds * (1 - odds) / runs));
  }

  static bool tells(const RunStory& story, const std::string& words) {
    return std::ranges::any_of(story.lines, [&](const StoryLine& line) {
      return line.text.find(words) != std::string::npos;
    });
  }

  static bool spent(const RehearsedMember& member, const std::string& name) {
    return std::ranges::count(member.spent, name, &Spending::name) > 0;
  }
};

// A commoner has AC 10 and 4 HP, and its club is +2 for 1d4. This is the chance that the one who
// swings next wins, worked out with no part of the engine.
double odds_of_the_next_to_swing(int own_hp, int other_hp) {
  std::map<int, double> damage;
  for (int die = 1; die <= 4; ++die) {
    damage[die] += 12.0 / 20 / 4;
    for (int second = 1; second <= 4; ++second) damage[die + second] += 1.0 / 20 / 16;
  }
  const auto wins_by_hitting = [&](int own, int other) {
    double odds = 0;
    for (const auto& [amount, chance] : damage)
      odds += chance * (amount >= other ? 1 : 1 - odds_of_the_next_to_swing(other - amount, own));
    return odds;
  };
  constexpr double miss = 7.0 / 20;
  return (wins_by_hitting(own_hp, other_hp) +
          miss * (1 - wins_by_hitting(other_hp, own_hp) - miss)) /
         (1 - miss * miss);
}

TEST_F(Rehearsals, ADuelOfCommonersMeetsItsExactOdds) {
  const auto ally =
      when(AddCombatant{.creature_id = CreatureId{"srd52-commoner"}, .side = Side::ally})
          .combatant_ids->front();
  when(SetCurrentHp{ally, 2});
  constexpr double goes_first = 210.0 / 400;  // a tie goes to whoever was added first
  const double odds = goes_first * odds_of_the_next_to_swing(2, 4) +
                      (1 - goes_first) * (1 - odds_of_the_next_to_swing(4, 2));
  const auto result = against({some("commoner")}, 10'000);
  expect_odds(result.party_wins, result.runs, odds);
  EXPECT_EQ(result.someone_falls, result.runs - result.party_wins);
}

TEST_F(Rehearsals, OneWhoCannotFightBackFallsAndDiesAsOftenAsDeathSavesFail) {
  given(hero("Mira").hp(1, 50).ac(10));
  const auto result = against({some("commoner")}, 10'000);
  EXPECT_EQ(result.party_wins, 0);
  EXPECT_EQ(result.members.at(0).falls, result.runs);
  expect_odds(result.someone_dies, result.runs, 0.404875);
  expect_odds(result.rounds.at(0).losses, result.runs, 0.65);
  expect_odds(result.rounds.at(1).losses, result.runs, 0.35 * 0.65);
  EXPECT_EQ(result.median_rounds, 1);
  EXPECT_EQ(result.unmodelled.at(0).name, "Mira");
}

TEST_F(Rehearsals, AMirrorMatchIsEven) {
  given_allies("ogre", 1);
  given_allies("wolf", 2);
  const auto result = against({some("ogre"), some("wolf", 2)}, 1'500);
  expect_odds(result.party_wins, result.runs, 0.5);
}

TEST_F(Rehearsals, TheSameSeedGivesTheSameReplyAndAnotherAnother) {
  given_a("wizard");
  auto ogres = some("ogre", 2);
  ogres.roll_hp = true;
  const auto first = against({ogres});
  EXPECT_TRUE(against({ogres}) == first);
  EXPECT_FALSE(tried({.groups = FoeGroups{ogres}, .seed = 2})->members == first.members);
}

TEST_F(Rehearsals, ThePartyFightsWithTheSlotsThatItHasLeft) {
  auto wizard = ready_made("wizard", 5);
  wizard.spells = SpellNames{"Fire Bolt", "Fireball", "Hold Person"};
  const auto id = when(CreateCharacter{wizard}).combatant_ids->front();
  const auto fresh = against({some("goblin-warrior", 6)});
  EXPECT_TRUE(spent(fresh.members.at(0), slot_counter(3)));
  EXPECT_TRUE(is_among(fresh.unmodelled, Unmodelled{"wizard", "Hold Person"}));
  EXPECT_FALSE(is_among(fresh.unmodelled, Unmodelled{"wizard", "Fireball"}));
  when(SetSpellSlots{id, 3, 0});
  const auto drained = against({some("goblin-warrior", 6)});
  EXPECT_TRUE(drained.members.at(0).spent.empty());
  EXPECT_LT(drained.party_wins, fresh.party_wins);
}

TEST_F(Rehearsals, ClassFeaturesArePlayedAndTheFallenAreHealed) {
  given_a("barbarian");
  given_a("fighter");
  given_a("paladin");
  when(SetCurrentHp{given_a("rogue"), 0});
  const auto result = against({some("ogre", 4)});
  EXPECT_TRUE(spent(result.members.at(0), "Rage"));
  EXPECT_TRUE(spent(result.members.at(1), "Action Surge"));
  EXPECT_TRUE(tells(result.typical, "rogue is healed"));
  EXPECT_TRUE(spent(result.members.at(2), "Divine Smite"));
}

TEST_F(Rehearsals, ADragonBreathesOnItsShareOfThePartyAndTakesLegendaryActions) {
  for (const auto* name : {"A", "B", "C", "D"}) given(hero(name).hp(200, 200).ac(15));
  const auto breaths_on = [&](int percent) {
    const auto story =
        tried({.groups = FoeGroups{some("adult-red-dragon")}, .runs = 1, .area_percent = percent})
            ->typical;
    EXPECT_TRUE(tells(story, "Pounce") || tells(story, "Fiery Rays") ||
                tells(story, "Scorching Ray"));
    return std::ranges::count_if(story.lines, [](const StoryLine& line) {
      return line.round == 1 && line.text.ends_with("the save (Fire Breath)");
    });
  };
  EXPECT_EQ(breaths_on(100), 4);
  EXPECT_EQ(breaths_on(75), 3);
}

TEST_F(Rehearsals, FoesThatFocusFellSomeoneMoreOftenThanFoesThatSpreadOut) {
  given_allies("guard", 5);
  const auto falls_with = [&](FoeTargeting targeting) {
    return tried({.groups = FoeGroups{some("bandit", 4)}, .runs = 200, .targeting = targeting})
        ->someone_falls;
  };
  EXPECT_GT(falls_with(FoeTargeting::focus), falls_with(FoeTargeting::spread) + 20);
}

TEST_F(Rehearsals, AFightThatNobodyCanWinStopsAtTheLimitOfRounds) {
  given(hero("Mira").hp(5, 5));
  const auto result = against({{.name = "Post", .max_hp = 5}}, 2);
  EXPECT_EQ(result.undecided, 2);
  EXPECT_EQ(result.median_rounds, limits::rehearsal_rounds);
}

TEST_F(Rehearsals, OneThatMustStopReportsTheRunsThatItFinished) {
  given_allies("guard", 1);
  const RehearsalRequest request{.groups = FoeGroups{some("bandit")}, .runs = 1'000};
  int turns = 0;
  const auto result =
      tried(request, [&] { return ++turns > 200 ? Leave::time_is_up : Leave::go_on; });
  EXPECT_EQ(result->is_cut_short, true);
  EXPECT_LT(result->runs, 200);
  EXPECT_EQ(tried(request, [] { return Leave::time_is_up; }).error().code, Code::limit_exceeded);
  EXPECT_EQ(tried(request, [] { return Leave::cancelled; }).error().code, Code::conflict);
}

TEST_F(Rehearsals, WhatCannotBeRehearsedIsRefusedWithItsCause) {
  EXPECT_EQ(tried({.groups = FoeGroups{some("ogre")}}).error().code, Code::conflict);
  given(hero("Mira").hp(5, 5));
  EXPECT_EQ(tried({}).error().field, "groups");
  EXPECT_EQ(tried({.encounter_id = EncounterId{"none"}}).error().code, Code::not_found);
  EXPECT_EQ(tried({.groups = FoeGroups{{.name = "Rat"}}}).error().field, "groups[0].maxHp");
  EXPECT_EQ(tried({.groups = FoeGroups{some("no-such")}}).error().field, "groups[0].creatureId");
}

TEST_F(Rehearsals, EveryClassOfBothEditionsBeatsAGoblin) {
  for (const auto& [edition, tables] : bundled_rules().fifth_edition.editions) {
    for (const auto& calling : tables.classes) {
      const auto id = given_a(calling.id, 9, edition);
      EXPECT_GE(against({some("goblin-warrior")}, 5).party_wins, 5) << calling.id;
      when(RemoveCombatant{id});
    }
  }
}

TEST_F(Rehearsals, EveryBundledMonsterWithAnAttackHurtsSomeone) {
  given(hero("Mira").hp(30, 30).ac(5));
  for (const auto& creature :
       bundled_rules().bestiary.search({.most = limits::library_creatures})) {
    const auto deals_damage = [](const Feature& each) {
      return each.kind == FeatureKind::action && each.attack && !each.damage.empty();
    };
    const auto result = against({{.creature_id = creature->id}}, 1);
    if (std::ranges::none_of(creature->features, deals_damage)) continue;
    EXPECT_GT(result.members.at(0).total_hp_lost, 0) << creature->name;
  }
}

}  // namespace
}  // namespace rk::test
