// A thousand runs of four level 5 characters against six monsters, on one core.
#include "core/rehearsal/rehearsal.hpp"

#include <benchmark/benchmark.h>

#include "support/play.hpp"
#include "support/sample_characters.hpp"

namespace rk::test {
namespace {

void rehearse_a_thousand_runs(benchmark::State& run, const char* leaders, const char* followers) {
  Play play;
  for (const auto* calling : {"fighter", "rogue", "cleric", "wizard"}) {
    if (!play.send(CreateCharacter{ready_made(calling, 5)})) run.SkipWithError("no party");
  }
  const RehearsalRequest request{.groups =
                                     FoeGroups{{.creature_id = CreatureId{leaders}, .count = 2},
                                               {.creature_id = CreatureId{followers}, .count = 4}}};
  while (run.KeepRunning()) {
    const auto result = rehearse(bundled_rules(), play.library, play.table.state.game, request,
                                 [] { return Leave::go_on; });
    run.counters["wins"] = result->party_wins;
    run.counters["rounds"] = result->median_rounds;
  }
}

BENCHMARK_CAPTURE(rehearse_a_thousand_runs, OgresAndGoblins, "srd52-ogre", "srd52-goblin-warrior")
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(rehearse_a_thousand_runs, OwlbearsAndWolves, "srd52-owlbear", "srd52-dire-wolf")
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace rk::test
