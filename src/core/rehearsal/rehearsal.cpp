#include "core/rehearsal/rehearsal.hpp"

#include <random>

#include "core/rehearsal/staging.hpp"

namespace rk {
namespace {

using rehearsal::Run;
using rehearsal::Staging;

// What is kept of each run, for finding the typical and the bad one.
struct RunScore {
  std::tuple<FightEnd, int, int, std::int64_t> badness;  // the end, deaths, falls, hit points
  int rounds = 0;
  std::uint64_t seed = 0;
};

class RehearsalTally {
 public:
  explicit RehearsalTally(const Staging& staging) : spent_(staging.members().size()) {
    for (const auto& each : staging.members())
      result_.members.push_back(
          {each->id, each->name, each->side, each->hit_points->current, each->hit_points->max});
  }

  void count(const Run& run, std::uint64_t seed) {
    auto& [end, deaths, falls, hp_lost] =
        scores_.emplace_back(RunScore{{}, run.rounds, seed}).badness;
    end = run.end;
    for (std::size_t index = 0; const auto& fate : run.fates) {
      auto& member = result_.members[index];
      member.falls += fate.fell ? 1 : 0;
      member.deaths += fate.died ? 1 : 0;
      member.total_hp_lost += fate.hp_lost;
      for (const auto& [name, count] : fate.spent) spent_[index][name] += count;
      falls += fate.fell ? 1 : 0;
      deaths += fate.died ? 1 : 0;
      hp_lost += fate.hp_lost;
      ++index;
    }
    ++result_.runs;
    result_.someone_falls += falls > 0 ? 1 : 0;
    result_.someone_dies += deaths > 0 ? 1 : 0;
    count_end(run);
  }

  // The run that this share of all runs is no worse than.
  std::uint64_t seed_at(std::size_t percent) {
    std::ranges::stable_sort(scores_, {}, &RunScore::badness);
    return scores_[(scores_.size() - 1) * percent / 100].seed;
  }

  int runs() const { return result_.runs; }

  Rehearsal finish() && {
    std::ranges::sort(scores_, {}, &RunScore::rounds);
    result_.median_rounds = scores_[(scores_.size() - 1) / 2].rounds;
    for (std::size_t index = 0; index < spent_.size(); ++index) {
      for (const auto& [name, total] : spent_[index])
        result_.members[index].spent.push_back({name, total});
    }
    return std::move(result_);
  }

 private:
  void count_end(const Run& run) {
    if (run.end == FightEnd::undecided) {
      ++result_.undecided;
      return;
    }
    auto& rounds = result_.rounds;
    while (std::ssize(rounds) < run.rounds) rounds.push_back({static_cast<int>(rounds.size()) + 1});
    auto& tally = rounds.at(static_cast<std::size_t>(run.rounds - 1));
    const bool is_won = run.end == FightEnd::party_wins;
    ++(is_won ? tally.wins : tally.losses);
    result_.party_wins += is_won ? 1 : 0;
  }

  Rehearsal result_;
  std::vector<RunScore> scores_;
  std::vector<std::map<std::string, std::int64_t>> spent_;  // as the members
};

RunStory story_of(Staging& staging, std::uint64_t seed) {
  RunStory story;
  const auto run = *staging.play(
      seed, [] { return false; }, &story.lines);
  story.end = run.end;
  story.rounds = run.rounds;
  for (std::size_t index = 0; const auto& member : staging.members()) {
    if (run.fates[index].fell) story.fallen.push_back(member->name);
    if (run.fates[index++].died) story.dead.push_back(member->name);
  }
  return story;
}

}  // namespace

Result<FoeGroups> foes_to_rehearse(const Game& game, const RehearsalRequest& request) {
  if (request.groups.has_value() == request.encounter_id.has_value())
    return reject(Code::invalid_argument, "give either encounterId or groups").about("groups");
  const auto* prepared = request.groups ? nullptr : game.encounters.find(*request.encounter_id);
  if (!request.groups && !prepared)
    return reject(Code::not_found, "That encounter isn't among the prepared ones")
        .about("encounterId");
  const auto& groups = prepared ? prepared->groups : *request.groups;
  if (groups.empty()) return invalid("groups", "must hold at least one foe");
  return groups;
}

Result<Rehearsal> rehearse(const Rulebook& rules, const Shared<Bestiary>& library, const Game& game,
                           const RehearsalRequest& request,
                           const std::function<Leave()>& ask_leave) {
  auto groups = foes_to_rehearse(game, request);
  if (!groups) return groups.error();
  rehearsal::Style style;
  style.targeting = request.targeting.value_or(style.targeting);
  style.area_percent = request.area_percent.value_or(style.area_percent);
  auto staging = Staging::of(rules, library, game, std::move(*groups), style);
  if (!staging) return staging.error();

  const int runs = request.runs.value_or(1'000);
  std::mt19937_64 seeds(static_cast<std::uint64_t>(request.seed.value_or(0)));
  RehearsalTally tally(*staging);
  const std::function<bool()> must_stop = [&] { return ask_leave() != Leave::go_on; };
  while (tally.runs() < runs) {
    const auto seed = seeds();
    const auto run = staging->play(seed, must_stop);
    if (!run) break;
    tally.count(*run, seed);
  }
  if (ask_leave() == Leave::cancelled)
    return reject(Code::conflict, "That rehearsal was cancelled");
  if (tally.runs() == 0)
    return reject(Code::limit_exceeded, "Not one run was finished in {} seconds. Try fewer foes",
                  limits::rehearsal_time.count());

  auto typical = story_of(*staging, tally.seed_at(50));
  auto bad = story_of(*staging, tally.seed_at(95));
  auto result = std::move(tally).finish();
  result.typical = std::move(typical);
  result.bad = std::move(bad);
  result.assumptions = rehearsal::Policy::assumptions(style);
  result.unmodelled = staging->unmodelled();
  result.seed = request.seed.value_or(0);
  if (result.runs < runs) result.is_cut_short = true;
  return result;
}

}  // namespace rk
