// What every command costs the loop at a usual table, at ten times that, and at the limits. It
// exits with 1 if any grows faster than the table.
#include <jemalloc/jemalloc.h>

#include <algorithm>

#include "core/topics/decide.hpp"
#include "crowded_table.hpp"
#include "protocol/stored/seed_data.hpp"
#include "protocol/stored/stored.hpp"
#include "protocol/wire/wire.hpp"

namespace rk::test {
namespace {

constexpr TableSize usual{.combatants = 20, .seats = 4, .effects_each = 2};
constexpr TableSize tenfold{.combatants = 200, .seats = 40, .effects_each = 2};
constexpr TableSize utmost{.combatants = limits::combatants - 4,  // so that adding is measured too
                           .seats = 60,
                           .effects_each = limits::effects_per_combatant - 1};
constexpr std::size_t connected_seats = 4;
constexpr int moves_per_game = 60;

// Ten times the table, with room for sorting and for a colder cache.
constexpr double fastest_fair_growth = 20;
constexpr double longest_fair_us = 50'000;

struct Cost {
  double microseconds = 0;
  double allocated_bytes = 0;
  double logged_bytes = 0;
};
using Costs = std::map<std::string, std::vector<Cost>>;

double allocated_so_far() {
  std::uint64_t bytes = 0;
  std::size_t size = sizeof bytes;
  ::mallctl("thread.allocated", &bytes, &size, nullptr, 0);
  return static_cast<double>(bytes);
}

// This thread's own, so that a busy machine adds little.
double microseconds_so_far() {
  timespec time{};
  ::clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return static_cast<double>(time.tv_sec) * 1e6 + static_cast<double>(time.tv_nsec) / 1e3;
}

// All that a live table does for a command, but the sockets. Returns the bytes for the log.
std::optional<std::size_t> serve(Play& play, const Move& move, const std::vector<Actor>& viewers) {
  const auto past = reads_past(move.command) ? play.past_for(move.command) : Past();
  auto outcome = decide(play.table.state, play.table.history, move.command, move.actor,
                        {play.dice, play.ids, bundled_rules(), play.library, &past});
  if (!outcome) return std::nullopt;
  const auto& commit = play.commits.emplace_back(
      Commit{0, move.actor, {play.ids.next_id()}, std::move(outcome->events), outcome->result});
  const auto bytes = stored::encode(commit).size();
  const auto is_watching = [&](const Actor& each) { return std::ranges::count(viewers, each) > 0; };
  for (const auto& update :
       fold(bundled_rules(), play.table, commit, {std::move(outcome->state), is_watching})) {
    if (is_watching(update.viewer)) wire::encode_update(update);
  }
  return bytes;
}

void measure(Costs& costs, const std::string& name, Play& play, const Move& move) {
  auto viewers = viewers_of(play.table.state);
  viewers.resize(std::min(viewers.size(), 2 + connected_seats));
  const Cost before{microseconds_so_far(), allocated_so_far()};
  const auto bytes = serve(play, move, viewers);
  if (!bytes) return;
  costs[name].push_back({microseconds_so_far() - before.microseconds,
                         allocated_so_far() - before.allocated_bytes, static_cast<double>(*bytes)});
}

std::string kind_of(const Command& command) {
  return std::visit([](const auto& each) { return std::string(each.type_name); }, command);
}

// A game that has lost its crowd gets it back, so that every command meets one.
Costs costs_at(const TableSize& size, std::uint64_t games) {
  const Play fifth_edition = crowded_table(size, Ruleset::fifth_edition);
  const Play basic_fantasy = crowded_table(size, Ruleset::basic_fantasy);
  Costs costs;
  for (std::uint64_t seed = 1; seed <= games; ++seed) {
    const Play& start = seed % 10 == 1 ? basic_fantasy : fifth_edition;
    Play play = start;
    const auto member = play.table.state.game.characters.items.front()->id;
    const std::array<Command, 4> openings{EndCombat{}, NextTurn{}, SitOut{member},
                                          SetCurrentHp{member, 0}};
    std::ignore = serve(play, {openings.at(seed % openings.size()), dm}, {});
    play.table.history = {};  // or Undo would often be of a sweeping opening
    RandomMoves moves(seed);
    for (int count = 0; count < moves_per_game; ++count) {
      const auto move = moves.next(play);
      play.dice.otherwise = moves.roll(20);
      measure(costs, kind_of(move.command), play, move);
      if (std::ssize(play.table.state.game.combatants) < size.combatants / 2) play = start;
    }
  }
  for (int round = 0; round < 3; ++round) {
    Play play = fifth_edition;
    for (const auto& [name, command] : sweeping_commands(play.table.state.game))
      measure(costs, name, play, {command, dm});
  }
  return costs;
}

// Some commands often do nothing, so this is of the costlier half.
double typical(std::vector<Cost> costs, double Cost::*part) {
  std::ranges::sort(costs, {}, part);
  return costs.empty() ? 0 : costs[costs.size() * 3 / 4].*part;
}

int report() {
  auto small = costs_at(usual, 600);
  auto large = costs_at(tenfold, 600);
  auto largest = costs_at(utmost, 100);
  int flagged = 0;
  fmt::print("{:24}{:>10}{:>8}{:>8}{:>8}{:>12}{:>12}\n", "", "usual us", "time", "memory", "log",
             "limits us", "worst us");
  for (const auto& [name, costs] : small) {
    const auto growth = [&, &base = costs, &more = large[name]](double Cost::*part) {
      return typical(more, part) / typical(base, part);
    };
    const std::array growths{growth(&Cost::microseconds), growth(&Cost::allocated_bytes),
                             growth(&Cost::logged_bytes)};
    double worst = 0;
    for (const auto& cost : largest[name]) worst = std::max(worst, cost.microseconds);
    // By chance these meet unlike steps at the two sizes. "Undo of that" compares like with like.
    const bool is_comparable = name != "Undo" && name != "Redo";
    const bool grows_faster = is_comparable && std::ranges::max(growths) > fastest_fair_growth;
    flagged += grows_faster ? 1 : 0;
    fmt::print("{:24}{:10.0f}{:7.1f}x{:7.1f}x{:7.1f}x{:12.0f}{:12.0f}{}{}\n", name,
               typical(costs, &Cost::microseconds), growths[0], growths[1], growths[2],
               typical(largest[name], &Cost::microseconds), worst,
               grows_faster ? "  GROWS FASTER" : "", worst > longest_fair_us ? "  OVER 50 MS" : "");
  }
  boost::mp11::mp_for_each<Topics::Command>([&](const auto& each) {
    if (large[std::string(each.type_name)].empty())
      fmt::print("{} was never accepted\n", each.type_name);
  });
  return flagged > 0 ? 1 : 0;
}

}  // namespace
}  // namespace rk::test

int main() { return rk::test::report(); }
