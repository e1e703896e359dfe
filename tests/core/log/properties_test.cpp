#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <set>

#include "core/log/amendable.hpp"
#include "core/topics/decide.hpp"
#include "protocol/codec/write.hpp"
#include "protocol/stored/seed_data.hpp"
#include "protocol/stored/stored.hpp"
#include "protocol/wire/wire.hpp"
#include "support/following.hpp"
#include "support/random_play.hpp"
#include "support/worlds.hpp"

namespace rk::test {
namespace {

constexpr int moves_per_seed = 400;

// Plays seeded random games, and calls check(before, play) after each accepted command.
void after_every_command(const std::function<void(const State&, Play&)>& check,
                         std::uint64_t usual_seeds = 12) {
  for (const auto seed : seeds(usual_seeds)) {
    RandomMoves moves(seed);
    Play play;
    for (int step = 0; step < moves_per_seed && !::testing::Test::HasFailure(); ++step) {
      SCOPED_TRACE(fmt::format("ROUNDKEEPER_SEED={}, step {}", seed, step));
      const State before = play.table.state;
      const auto [command, actor] = moves.next(play);
      play.dice.otherwise = moves.roll(20);
      SCOPED_TRACE(codec::to_json(command));
      if (play.send(command, actor)) check(before, play);
    }
  }
}

bool may_make_a_name_secret(const Commit& commit) {
  return std::ranges::any_of(commit.events, [](const Event& event) {
    return std::holds_alternative<HiddenSet>(event) ||
           std::holds_alternative<CoverNameSet>(event) || std::holds_alternative<Undone>(event) ||
           std::holds_alternative<Redone>(event) || std::holds_alternative<GameReturned>(event);
  });
}

TEST(Properties, AWelcomePlusItsUpdatesEqualsAFreshWelcome) {
  std::map<std::string, nlohmann::json> clients;
  std::map<std::string, nlohmann::json> ever_told;
  after_every_command([&](const State& /*before*/, Play& play) {
    if (play.commits.size() == 1) clients.clear();
    for (const auto& viewer : viewers_of(play.table.state)) {
      const auto fresh = fresh_welcome(play.table, viewer);
      const auto key = codec::to_json(viewer);
      const auto [client, is_new] = clients.try_emplace(key, fresh);
      auto& log = client->second.at("log");
      auto& told = ever_told[key];
      const auto lines_before = std::ssize(log);
      if (is_new) told = log;
      if (!is_new) apply_update(client->second, play.update(viewer));
      told.insert(told.end(), log.begin() + lines_before, log.end());
      if (!viewer.is_dm() && may_make_a_name_secret(play.commits.back())) {
        ASSERT_TRUE(are_among(fresh.at("log"), told)) << key << fresh.at("log") << '\n' << told;
        log = fresh.at("log");
      }
      log = newest_lines_of(log);
      ASSERT_TRUE(client->second == fresh) << nlohmann::json::diff(client->second, fresh);
    }
  });
}

TEST(Properties, ASeatThatGetsThePublicsUpdateWouldHaveBeenToldNoMore) {
  after_every_command([](const State& before, Play& play) {
    const auto& commit = play.commits.back();
    for (const auto& viewer : viewers_of(play.table.state)) {
      auto own = tell(commit.events, before, play.table.state, viewer, commit.at);
      if (viewer.is_dm()) mark_amendable(own, play.table.commits);
      const auto& sent = update_for(viewer, play.updates).report;
      ASSERT_TRUE(own.events == sent.events && own.log == sent.log) << stored::encode(commit);
    }
  });
}

TEST(Properties, ASnapshotPlusItsTailEqualsAFullReplay) {
  constexpr std::size_t snapshot_every = 37;
  Table replayed;
  Table resumed;
  after_every_command([&](const State& /*before*/, Play& play) {
    if (play.commits.size() == 1) replayed = resumed = {};
    const auto commit = stored::decode_commit(stored::encode(play.commits.back()));
    ASSERT_TRUE(commit) << commit.error().message;
    fold(bundled_rules(), replayed, *commit);
    fold(bundled_rules(), resumed, *commit);
    if (play.commits.size() % snapshot_every != 0) return;
    ASSERT_TRUE(replayed == play.table);
    ASSERT_TRUE(resumed == play.table);
    const auto snapshot = stored::decode_snapshot(stored::encode(stored::Snapshot{"1-1", resumed}));
    ASSERT_TRUE(snapshot) << snapshot.error().message;
    resumed = snapshot->table;
  });
}

TEST(Properties, UndoRestoresTheGameExactlyAndRedoRepeatsIt) {
  after_every_command([](const State& before, Play& play) {
    const auto& events = play.commits.back().events;
    if (play.table.state.game == before.game || std::holds_alternative<Undone>(events.front()))
      return;
    const Game after = play.table.state.game;
    ASSERT_TRUE(play.send(Undo{}));
    ASSERT_TRUE(play.table.state.game == before.game);
    ASSERT_TRUE(play.send(Redo{}));
    ASSERT_TRUE(play.table.state.game == after);
  });
}

TEST(Properties, AnAmendmentThatIsAmendedBackLeavesTheHitPointsAsTheyWere) {
  int amended = 0;
  const auto amend_and_amend_back = [&](const State& before, Play& play) {
    const auto& events = play.commits.back().events;
    const auto* first = events.empty() ? nullptr : std::get_if<Amended>(events.data());
    // A fall may end an effect that held its maximum up, and that stands.
    if (!first || std::ranges::count(events, Event(HitPointsSet{}).index(), &Event::index) > 0)
      return;
    const auto id = first->combatant_id;
    const int position = first->amendment->position;
    Play copy = play;
    const auto sent = copy.send(first->amendment->kind == HpChange::damage
                                    ? Command(AmendDamage{position, id, first->was})
                                    : Command(AmendHealing{position, id, first->was}));
    if (!play.table.state.game.combatants.find(id)) return;
    ASSERT_TRUE(sent) << sent.error().message;
    ASSERT_EQ(codec::to_json(copy.table.state.game.combatants.at(id)->vitals()),
              codec::to_json(before.game.combatants.at(id)->vitals()))
        << "at position " << position;
    ++amended;
  };
  after_every_command(amend_and_amend_back, 40);
  EXPECT_GT(amended, 0);
}

TEST(Properties, HitPointsCanBeTracedFromAnyDamageThatStands) {
  after_every_command([](const State& /*before*/, Play& play) {
    if (play.commits.size() % 100 != 0) return;
    for (int position = 0; const auto& commit : play.commits) {
      ++position;
      for (const auto& event : commit.events) {
        const auto* hit = std::get_if<DamageApplied>(&event);
        if (!hit) continue;
        const AmendDamage amend{position, hit->combatant_id, 999};
        const auto past = play.past_for(amend);
        const auto outcome = decide(play.table.state, play.table.history, amend, dm,
                                    {play.dice, play.ids, bundled_rules(), play.library, &past});
        ASSERT_TRUE(outcome || outcome.error().message.find("traced") == std::string::npos)
            << "from position " << position;
      }
    }
  });
}

TEST(Properties, AReturnGivesTheGameAsItWasAtThatPosition) {
  std::vector<Game> games;
  after_every_command([&](const State& /*before*/, Play& play) {
    games.resize(play.commits.size() - 1);
    games.push_back(play.table.state.game);
    if (!play.commits.back().opens_with<GameReturned>()) return;
    const int position = std::get<GameReturned>(play.commits.back().events.front()).position;
    ASSERT_TRUE(games.back() == games.at(static_cast<std::size_t>(position - 1)));
  });
}

TEST(Properties, TheRandomGamesReachEveryKindOfEvent) {
  if (is_one_seed_named()) GTEST_SKIP() << "ROUNDKEEPER_SEED names one game";
  std::set<std::size_t> kinds;
  const auto note_kinds = [&](const State& /*before*/, Play& play) {
    for (const auto& event : play.commits.back().events) kinds.insert(event.index());
  };
  // A new command reshuffles every game, and a rare event must not then be missed by chance.
  after_every_command(note_kinds, 60);
  // It takes a thousand effects, which `Costs` gives it.
  kinds.insert(Event(ManyEffectsEnded{}).index());
  for (std::size_t kind = 0; kind < std::variant_size_v<Topics::Event>; ++kind) {
    EXPECT_TRUE(kinds.contains(kind)) << "alternative " << kind << " of Event";
  }
}

TEST(Properties, EveryUndoStepHasALabelOfItsOwn) {
  after_every_command([](const State& /*before*/, Play& play) {
    EXPECT_NE(play.view().undo_label, "A change") << stored::encode(play.commits.back());
  });
}

void expect_sound(const View& view) {
  std::set<std::string> names;
  for (const auto& [id, shown] : view.combatants) {
    const auto& combatant = *shown;
    EXPECT_TRUE(names.insert(combatant.name).second) << combatant.name << " is there twice";
    EXPECT_GE(combatant.current_hp.value_or(0), 0);
    EXPECT_LE(combatant.current_hp, combatant.max_hp);
    EXPECT_TRUE(!combatant.death_saves || combatant.hp_status == HpStatus::unconscious);
  }
  EXPECT_EQ(view.order.size(), view.combatants.size());
  EXPECT_EQ(view.round > 0, view.active_id && view.combatants.contains(*view.active_id));
}

TEST(Properties, EveryViewHasDistinctNamesHpInRangeAndATurnOnSomeoneInIt) {
  after_every_command([](const State& /*before*/, Play& play) {
    expect_sound(play.view(dm));
    expect_sound(play.view(spectator));
  });
}

}  // namespace
}  // namespace rk::test
