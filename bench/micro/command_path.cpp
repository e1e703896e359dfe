// The steps of one command, with no socket and no Redis. Each runs at 20 and at 200 combatants.
#include <benchmark/benchmark.h>

#include "core/topics/decide.hpp"
#include "core/view/project.hpp"
#include "protocol/stored/seed_data.hpp"
#include "protocol/stored/stored.hpp"
#include "protocol/wire/wire.hpp"
#include "support/play.hpp"

namespace rk::test {
namespace {

// A fight in which Mira has just been hit.
struct HitInAFight : benchmark::Fixture {
  void SetUp(benchmark::State& run) override {
    play = {};
    const auto added = play.send(AddCombatant{.name = "Mira", .side = Side::party, .max_hp = 99});
    const AddCombatant goblins{.creature_id = CreatureId{"srd52-goblin-warrior"},
                               .count = static_cast<int>(run.range()) - 1};
    hit = ApplyDamage{.combatant_id = added->combatant_ids->front(), .amount = 1};
    for (const auto& command : {Command(goblins), Command(StartCombat{}), hit}) {
      if (!play.send(command)) run.SkipWithError("the fight can't be set up");
    }
    stored_hit = stored::encode(play.commits.back());
  }

  Play play;
  Command hit;
  std::string stored_hit;
};

void repeat(benchmark::State& run, auto step) {
  while (run.KeepRunning()) benchmark::DoNotOptimize(step());
}

// NOLINTBEGIN(bugprone-macro-parentheses)
#define RK_BENCHMARK(Name, step)                                  \
  BENCHMARK_DEFINE_F(HitInAFight, Name)(benchmark::State & run) { \
    repeat(run, [&] { return step; });                            \
  }                                                               \
  BENCHMARK_REGISTER_F(HitInAFight, Name)->Arg(20)->Arg(200)
// NOLINTEND(bugprone-macro-parentheses)

constexpr std::string_view request =
    R"({"type":"command","id":"c1",)"
    R"("command":{"type":"ApplyDamage","combatantId":"id1","amount":1}})";

RK_BENCHMARK(Decode, wire::decode<message::ClientMessage>(request));
RK_BENCHMARK(Decide, decide(play.table.state, play.table.history, hit, dm,
                            {play.dice, play.ids, bundled_rules(), play.library}));
RK_BENCHMARK(EncodeCommit, stored::encode(play.commits.back()));
RK_BENCHMARK(DecodeCommit, stored::decode_commit(stored_hit));
RK_BENCHMARK(FoldAndProjectTheChange, fold(bundled_rules(), play.table, play.commits.back()));
RK_BENCHMARK(EncodeUpdate, wire::encode_update(play.updates.front()));
RK_BENCHMARK(ProjectTheWholeView,
             project(bundled_rules(), play.table.state, play.table.history, dm));

// A vampire that hits and grapples, and a dragon with goblins in its breath.
struct ActionInAFight : benchmark::Fixture {
  void SetUp(benchmark::State& run) override {
    play = {};
    const auto add = [&](const char* creature, int count) {
      return play.send(AddCombatant{.creature_id = CreatureId{creature}, .count = count})
          ->combatant_ids.value();
    };
    const auto mira =
        play.send(AddCombatant{.name = "Mira", .side = Side::party, .max_hp = 999, .ac = 10})
            ->combatant_ids->front();
    multiattack = UseAction{add("srd52-vampire", 1).front(), "Multiattack", {mira}};
    const auto goblins = add("srd52-goblin-warrior", static_cast<int>(run.range()));
    breath = UseAction{
        add("srd52-adult-red-dragon", 1).front(), "Fire Breath", {goblins.begin(), goblins.end()}};
  }

  auto decided(const Command& command) {
    return decide(play.table.state, play.table.history, command, dm,
                  {play.dice, play.ids, bundled_rules(), play.library});
  }

  Play play;
  Command multiattack;
  Command breath;
};

BENCHMARK_DEFINE_F(ActionInAFight, DecideAMultiattack)(benchmark::State& run) {
  repeat(run, [&] { return decided(multiattack); });
}
BENCHMARK_REGISTER_F(ActionInAFight, DecideAMultiattack)->Arg(17);

BENCHMARK_DEFINE_F(ActionInAFight, DecideASaveForAll)(benchmark::State& run) {
  repeat(run, [&] { return decided(breath); });
}
BENCHMARK_REGISTER_F(ActionInAFight, DecideASaveForAll)->Arg(200);

}  // namespace
}  // namespace rk::test
