#pragma once

#include <functional>

#include "core/rulesets/rulebook.hpp"
#include "core/table/game.hpp"

// Plays a fight many times before it happens. The rules are the table's own `decide` and `evolve`,
// and this folder adds only who does what.
namespace rk {

// Whom foes attack: all the one with the fewest hit points, or each someone at random.
RK_ENUM(FoeTargeting, focus, spread)

// It takes one of `encounter_id` and `groups`.
struct RehearsalRequest {
  std::optional<EncounterId> encounter_id;
  std::optional<FoeGroups> groups;
  std::optional<Int<1, limits::rehearsal_runs>> runs;  // 1,000 by default
  std::optional<std::int64_t> seed;
  std::optional<FoeTargeting> targeting;    // focus by default
  std::optional<Int<1, 100>> area_percent;  // of the other side that an area reaches; 50 by default
  std::optional<bool> replaces;             // cancels this table's earlier rehearsals
  RK_FIELDS(RehearsalRequest, encounter_id, groups, runs, seed, targeting, area_percent, replaces)
};

// From the best to the worst.
RK_ENUM(FightEnd, party_wins, undecided, party_loses)

// The runs that ended in one round.
struct RoundTally {
  int round = 1;
  int wins = 0;
  int losses = 0;
  RK_FIELDS(RoundTally, round, wins, losses)
};

// A counter, or the slots of one level.
struct Spending {
  std::string name;
  std::int64_t total = 0;
  RK_FIELDS(Spending, name, total)
};

// `falls` and `deaths` count runs. Totals are over all runs.
struct RehearsedMember {
  CombatantId combatant_id;
  std::string name;
  Side side = Side::party;
  int hp = 0;  // at the start
  int max_hp = 1;
  int falls = 0;
  int deaths = 0;
  std::int64_t total_hp_lost = 0;
  std::vector<Spending> spent;
  RK_FIELDS(RehearsedMember, combatant_id, name, side, hp, max_hp, falls, deaths, total_hp_lost,
            spent)
};

struct StoryLine {
  int round = 0;
  std::string text;
  std::optional<bool> starts_turn;
  RK_FIELDS(StoryLine, round, text, starts_turn)
};

struct RunStory {
  FightEnd end = FightEnd::undecided;
  int rounds = 0;
  std::vector<std::string> fallen;
  std::vector<std::string> dead;
  std::vector<StoryLine> lines;
  RK_FIELDS(RunStory, end, rounds, fallen, dead, lines)
};

struct Unmodelled {
  std::string name;  // of whoever has it
  std::string feature;
  std::optional<bool> is_partly_played;
  RK_FIELDS(Unmodelled, name, feature, is_partly_played)
};

struct Rehearsal {
  int runs = 0;
  int party_wins = 0;
  int someone_falls = 0;
  int someone_dies = 0;
  int undecided = 0;  // after the most rounds that a run may take
  int median_rounds = 0;
  std::vector<RoundTally> rounds;
  std::vector<RehearsedMember> members;
  RunStory typical;  // the median run, by what it cost the party
  RunStory bad;      // one run in twenty is worse
  std::vector<std::string> assumptions;
  std::vector<Unmodelled> unmodelled;
  std::int64_t seed = 0;
  std::optional<bool> is_cut_short;  // time ran out, so `runs` is less than was asked
  RK_FIELDS(Rehearsal, runs, party_wins, someone_falls, someone_dies, undecided, median_rounds,
            rounds, members, typical, bad, assumptions, unmodelled, seed, is_cut_short)
};

// The request's own groups, or its encounter's.
Result<FoeGroups> foes_to_rehearse(const Game& game, const RehearsalRequest& request);

// Asked as each turn begins. When time is up, the runs that were finished are reported.
enum class Leave : unsigned char { go_on, time_is_up, cancelled };

Result<Rehearsal> rehearse(const Rulebook& rules, const Shared<Bestiary>& library, const Game& game,
                           const RehearsalRequest& request,
                           const std::function<Leave()>& ask_leave);

}  // namespace rk
