#include <gtest/gtest.h>

#include "support/at_the_table.hpp"
#include "support/worlds.hpp"

namespace rk::test {
namespace {

// The clock as a DM would keep it on paper: a list of the turns that have started and ended, and
// for each effect the turn that it waits for. Undo is an earlier sheet.
struct PaperClock {
  using Turn = std::pair<int, std::string>;

  struct Row {
    std::string id;
    int initiative = 0;
    bool is_hidden = false;
    bool has_left = false;  // its place in the order is still counted
  };

  struct Timer {
    std::string row;
    Edge edge = Edge::start;
    int round = 0;  // the first that counts
    int turns = 1;
  };

  std::size_t place_of(const std::string& id) const {
    return static_cast<std::size_t>(std::ranges::find(rows, id, &Row::id) - rows.begin());
  }

  void start(const Turn& turn) {
    started.insert(turn);
    for (auto& [name, timer] : timers) {
      if (timer.row != turn.second || turn.first < timer.round || timer.turns == 0) continue;
      timer.round = turn.first + 1;
      if (--timer.turns == 0 && timer.edge == Edge::start) over.insert(name);
    }
  }

  void end(const Turn& turn) {
    ended.insert(turn);
    for (const auto& [name, timer] : timers) {
      if (timer.row == turn.second && timer.turns == 0 && turn.first + 1 >= timer.round)
        over.insert(name);
    }
  }

  int last_round_of(const std::string& id) const {
    int last = 0;
    for (const auto& [round, whose] : started) last = whose == id ? std::max(last, round) : last;
    return last;
  }

  void arrive(const Turn& turn) {
    marker = turn;
    for (const auto& open : std::set(started)) {
      const bool is_behind =
          open.first < turn.first ||
          (open.first == turn.first && place_of(open.second) < place_of(turn.second));
      if (is_behind && !ended.contains(open)) end(open);
    }
    const bool was_missed = turn.first < last_round_of(turn.second) && !started.contains(turn);
    if (was_missed) missed.insert(turn);
    start(turn);
  }

  void next() {
    if (marker.first <= last_round_of(marker.second)) {
      if (!started.contains(marker)) missed.insert(marker);
      if (!started.contains(marker)) started.insert(marker);
      end(marker);
    }
    do {
      const auto place = place_of(marker.second) + 1;
      arrive(place == rows.size() ? Turn{marker.first + 1, rows.front().id}
                                  : Turn{marker.first, rows[place].id});
      if (rows[place_of(marker.second)].has_left) end(marker);
    } while (rows[place_of(marker.second)].has_left);
  }

  // Those that count for a rule: a turn that was jumped over doesn't come later.
  std::ptrdiff_t count(const std::set<Turn>& turns, const std::string& id) const {
    return std::ranges::count_if(
        turns, [&](const Turn& each) { return each.second == id && !missed.contains(each); });
  }

  std::vector<Row> rows;
  Turn marker;
  std::set<Turn> started;
  std::set<Turn> ended;
  std::set<Turn> missed;
  std::map<std::string, Timer> timers;
  std::set<std::string> over;

  // What the real table did, kept here so that Undo takes it back too.
  std::map<std::string, int> recharges;
  std::map<std::string, int> saves;
};

// Dragons whose breath never recharges and whose curse never ends show every new start and end.
class ClockedFight : public Play {
 public:
  explicit ClockedFight(std::uint64_t seed) : chance_(seed) {
    dice.otherwise = 1;
    for (int count = 0; count < 6; ++count) {
      const auto id = send(AddCombatant{.creature_id = CreatureId{"srd52-adult-red-dragon"},
                                        .initiative = 100 - 10 * count})
                          ->combatant_ids->front();
      EXPECT_TRUE(send(SetUses{id, "Fire Breath", 0}));
      EXPECT_TRUE(
          send(AddEffect{{id}, {.name = "Curse", .save_to_end = SaveToEnd{Ability::WIS, 30}}}));
      paper_.rows.push_back({id.text, 100 - 10 * count});
    }
    bearer_ = {paper_.rows.back().id};
    paper_.arrive({1, paper_.rows.front().id});
    play(StartCombat{});
  }

  void move(int step) {
    const int kind = chance_.roll(20);
    if (kind <= 2 && !sheets_.empty()) {
      paper_ = sheets_.back();
      sheets_.pop_back();
      ASSERT_TRUE(send(Undo{}));
      return;
    }
    const auto before = paper_;
    const auto step_before = view().undo_step_id;
    if (kind <= 9) {
      paper_.next();
      play(NextTurn{});
    } else if (kind <= 13) {
      go_back();
    } else if (kind <= 16) {
      add_timer(std::to_string(step));
    } else if (kind == 17) {
      reorder(step);
    } else if (kind == 18) {
      hide_or_reveal();
    } else if (chance_.roll(4) == 1) {
      remove();
    }
    if (view().undo_step_id != step_before) sheets_.push_back(before);
  }

  void expect_agreement() {
    const auto whole = view();
    ASSERT_EQ(PaperClock::Turn(whole.round, whole.active_id->text), paper_.marker);
    for (const auto& row : paper_.rows) {
      if (row.has_left) continue;
      ASSERT_EQ(paper_.recharges[row.id], paper_.count(paper_.started, row.id)) << row.id;
      ASSERT_EQ(paper_.saves[row.id], paper_.count(paper_.ended, row.id)) << row.id;
    }
    const auto& effects = whole.combatants.at(bearer_)->effects;
    // A place that is empty has its turn as the next one in sight starts.
    std::erase_if(paper_.timers, [&](const auto& each) {
      return paper_.over.contains(each.first) && has_left(each.second.row) &&
             paper_.rows[paper_.place_of(paper_.marker.second)].is_hidden;
    });
    for (const auto& [name, timer] : paper_.timers) {
      const bool is_on = std::ranges::count(effects, name, &EffectView::name) > 0;
      ASSERT_EQ(is_on, !paper_.over.contains(name)) << "the effect " << name;
    }
  }

 private:
  bool has_left(const std::string& id) const { return paper_.rows[paper_.place_of(id)].has_left; }

  PaperClock::Row& anyone() {
    for (;;) {
      auto& row = paper_.rows[static_cast<std::size_t>(chance_.roll(6) - 1)];
      if (!row.has_left) return row;
    }
  }

  void play(const Command& command) {
    ASSERT_TRUE(send(command));
    for (const auto& event : commits.back().events) {
      if (const auto* roll = std::get_if<DiceRolled>(&event))
        ++paper_.recharges[roll->roller_id->text];
      const auto* asked = std::get_if<PromptSet>(&event);
      if (asked && asked->prompt->withheld) ++paper_.saves[asked->combatant_id.text];
    }
  }

  void go_back() {
    auto [round, id] = paper_.marker;
    do {
      const auto place = paper_.place_of(id);
      if (place == 0) --round;
      id = paper_.rows[(place + 5) % 6].id;
    } while (has_left(id));
    if (round == 0) return;
    paper_.marker = {round, id};
    play(PreviousTurn{});
  }

  void add_timer(const std::string& name) {
    if (view().combatants.at(bearer_)->effects.size() > 20) return;
    const auto& [round, active] = paper_.marker;
    if (chance_.roll(2) == 1) {
      const int rounds = chance_.roll(3);
      paper_.timers[name] = {active, Edge::start, round + 1, rounds};
      return play(AddEffect{{bearer_}, {.name = name, .rounds = rounds}});
    }
    const auto id = anyone().id;
    const auto edge = chance_.roll(2) == 1 ? Edge::start : Edge::end;
    const bool comes_this_round = paper_.place_of(id) > paper_.place_of(active) ||
                                  (id != active && paper_.last_round_of(id) < round);
    paper_.timers[name] = {id, edge, comes_this_round ? round : round + 1};
    play(AddEffect{{bearer_}, {.name = name, .until = Until{{id}, edge}}});
  }

  // An empty place goes with the next in sight, so it isn't followed once that may be another.
  void forget_empty_places() {
    std::erase_if(paper_.timers, [&](const auto& each) { return has_left(each.second.row); });
  }

  void reorder(int step) {
    auto& row = anyone();
    row.initiative = (chance_.roll(2) == 1 ? 100 : -100) * (1 + step / 100) +
                     (step % 100) * (chance_.roll(2) == 1 ? 1 : -1);
    while (std::ranges::count(paper_.rows, row.initiative, &PaperClock::Row::initiative) > 1)
      ++row.initiative;
    play(SetInitiative{{row.id}, {row.initiative}});
    std::ranges::sort(paper_.rows, std::greater(), &PaperClock::Row::initiative);
    forget_empty_places();
  }

  void hide_or_reveal() {
    auto& row = anyone();
    if (row.id == bearer_.text) return;
    row.is_hidden = !row.is_hidden;
    play(SetHidden{{row.id}, row.is_hidden});
    forget_empty_places();
  }

  // With someone hidden, a turn may start early for the players' sake. That has tests of its own.
  void remove() {
    auto& row = anyone();
    const bool is_active = row.id == paper_.marker.second;
    const bool is_anyone_hidden = std::ranges::any_of(
        paper_.rows, [](const auto& each) { return each.is_hidden && !each.has_left; });
    if (row.id == bearer_.text || (is_active && !row.is_hidden && is_anyone_hidden)) return;
    row.has_left = true;
    const CombatantId id{row.id};
    if (is_active) paper_.next();
    play(RemoveCombatant{id});
  }

  SeededDice chance_;
  PaperClock paper_;
  std::vector<PaperClock> sheets_;
  CombatantId bearer_;
};

TEST(TurnClock, AgreesWithOneKeptOnPaper) {
  for (const auto seed : seeds(30)) {
    ClockedFight fight(seed);
    for (int step = 0; step < 100; ++step) {
      SCOPED_TRACE(fmt::format("ROUNDKEEPER_SEED={}, step {}", seed, step));
      ASSERT_NO_FATAL_FAILURE(fight.move(step));
      ASSERT_NO_FATAL_FAILURE(fight.expect_agreement());
    }
  }
}

}  // namespace
}  // namespace rk::test
