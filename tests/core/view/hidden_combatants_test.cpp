#include <gtest/gtest.h>

#include "core/topics/decide.hpp"
#include "support/worlds.hpp"

namespace rk::test {
namespace {

bool is_ghost(const CombatantId& id) { return id.text.starts_with("ghost"); }

std::optional<StepId> newest_step_of(const World& world) {
  const auto& steps = world.table.history.undo;
  return steps.empty() ? std::nullopt : steps.back()->id;
}

// Two tables with the same players and the same game in sight. One also has ghosts, which are never
// revealed. Its DM sees them, plays their turns, and otherwise does what the other DM does.
class Haunting {
 public:
  explicit Haunting(std::uint64_t seed) : moves_(seed) {}

  void play_a_move(int step, Coverage& coverage) {
    const auto [command, actor] = moves_.next(plain);
    plain.dice.otherwise = haunted.dice.otherwise = moves_.roll(20);
    prefix_ = fmt::format("{}-", step);
    if (plain.table.history.redo.empty()) stir(fmt::format("ghost{}-", step));

    // A ghost's move can put Undo, Redo or an overruling out of reach. The DM sees that, and a dead
    // button is not pressed at either table.
    if (is_one_of<Undo>(command) && !can_undo()) return;
    if (is_one_of<Redo>(command) && !redos_.empty() &&
        haunted.table.history.redo.size() < redos_.back().steps)
      return;

    if (is_one_of<OverruleAttack>(command) && !World(haunted).send(command, actor)) return;

    if (amends_a_split_commit(command)) return;

    const auto step_before = newest_step_of(plain);
    const auto haunted_step_before = newest_step_of(haunted);
    const bool is_accepted = plain.play(command, actor, prefix_);
    if (is_accepted) coverage.note(command);
    if (!is_accepted && actor.is_dm()) return;
    if (is_accepted && is_one_of<Undo, Redo>(command)) {
      if (is_one_of<Undo>(command)) undo();
      if (is_one_of<Redo>(command)) redo();
      return twins_.push_back({position_of(haunted), position_of(haunted)});
    }

    free_the_name_in(command);
    ASSERT_EQ(haunted.play(for_the_haunted(command), actor, prefix_), is_accepted)
        << in_words(plain.last_move);
    const int position = position_of(haunted);
    pass_ghosts(is_one_of<PreviousTurn>(command) ? Command(PreviousTurn{}) : Command(NextTurn{}));
    if (is_accepted) twins_.push_back({position, position_of(haunted)});
    if (newest_step_of(plain) == step_before) return;
    undos_.push_back({haunted_step_before});
    redos_.clear();
  }

  World plain;
  World haunted;

 private:
  // One step at the plain table is several at the haunted one.
  struct Steps {
    std::optional<StepId> before;
    std::size_t steps = 0;
  };

  // Where one commit of the plain table is in the haunted one's log.
  struct Twin {
    int position = 0;
    int caught_up_at = 0;
  };

  static int position_of(const World& world) { return static_cast<int>(world.table.commits); }

  // With a ghost's turn in between, one turn's end and the next one's start are two commands.
  bool amends_a_split_commit(const Command& command) const {
    const auto is_split = []<class C>(const C& each, const std::vector<Twin>& twins) {
      if constexpr (requires { each.to_id; }) {
        const auto place = static_cast<std::size_t>(each.position - 1);
        return place < twins.size() && twins[place].position != twins[place].caught_up_at;
      }
      return false;
    };
    return std::visit([&](const auto& each) { return is_split(each, twins_); }, command);
  }

  Command for_the_haunted(Command command) const {
    const auto translate = [&]<class C>(C& each) {
      if constexpr (requires { each.position; }) {
        if (each.position > std::ssize(twins_)) return;
        const auto& twin = twins_[static_cast<std::size_t>(each.position - 1)];
        each.position = std::same_as<C, ReturnTo> ? twin.caught_up_at : twin.position;
      }
    };
    std::visit(translate, command);
    return command;
  }

  bool can_undo() const {
    const auto& steps = haunted.table.history.undo;
    if (undos_.empty() || steps.size() < limits::undo_steps) return true;
    return std::ranges::any_of(steps,
                               [&](const auto& each) { return each->id == undos_.back().before; });
  }

  void undo() {
    auto& undone = redos_.emplace_back(Steps{undos_.back().before});
    undos_.pop_back();
    while (newest_step_of(haunted) != undone.before && haunted.play(Undo{}, dm, prefix_))
      ++undone.steps;
  }

  void redo() {
    for (auto left = redos_.back().steps; left > 0; --left) haunted.play(Redo{}, dm, prefix_);
    undos_.push_back(redos_.back());
    redos_.pop_back();
  }

  void stir(const std::string& prefix) {
    if (moves_.roll(10) == 1) {
      haunted.play(
          AddCombatant{.name = moves_.roll(2) == 1 ? "Goblin" : "Ogre",
                       .creature_id = CreatureId{moves_.roll(2) == 1 ? "srd52-ghost"
                                                                     : "srd52-adult-blue-dragon"},
                       .count = moves_.roll(2),
                       .side = moves_.roll(4) == 1 ? Side::party : Side::foe,
                       .initiative = moves_.roll(24),
                       .hidden = true},
          dm, prefix);
    }
    const auto everyone = haunted.table.state.game.combatants;
    for (const auto& each : everyone) {
      const auto& id = each->id;
      if (!is_ghost(id) || moves_.roll(5) > 1) continue;
      auto command = moves_.aimed_at(haunted.table.state, id);
      if (reads_past(command)) command = amending_a_hit_on(id);
      if (std::visit([&](auto& move) { return keeps_it_a_ghost(move, id); }, command))
        haunted.play(command, dm, prefix);
    }
  }

  AmendDamage amending_a_hit_on(const CombatantId& ghost) {
    const auto has_damage = [](const Commit& each) {
      return !amounts_in(each.events, HpChange::damage).empty();
    };
    const auto newest =
        std::ranges::find_if(haunted.commits.rbegin(), haunted.commits.rend(), has_damage);
    return {std::max(1, static_cast<int>(haunted.commits.rend() - newest)), ghost, moves_.roll(60)};
  }

  // The moves that would show it to someone, or that the generator aims at others.
  template <class C>
  static bool keeps_it_a_ghost(C& command, const CombatantId& ghost) {
    if constexpr (std::same_as<C, SetHidden>) command = {ghost, true, false};
    if constexpr (std::same_as<C, AssignSeat>) command.seat_id = {};
    if constexpr (std::same_as<C, UseAction>) command.target_ids = {ghost};
    if constexpr (std::same_as<C, EditCharacter>) return false;
    return true;
  }

  // The DM who is told that a ghost has the name renames the ghost.
  void free_the_name_in(const Command& command) {
    std::optional<std::string> wanted;
    if (const auto* rename = std::get_if<RenameCombatant>(&command)) wanted = rename->name;
    if (const auto* edit = std::get_if<EditCharacter>(&command)) wanted = edit->character.name;
    const auto everyone = haunted.table.state.game.combatants;
    for (const auto& each : everyone) {
      if (is_ghost(each->id) && each->name == wanted)
        haunted.play(RenameCombatant{each->id, "Ghost " + prefix_}, dm, prefix_);
    }
  }

  void pass_ghosts(const Command& step) {
    const auto& marker = haunted.table.state.game.turn.actual;
    if (marker && !plain.table.state.game.turn.actual) haunted.play(EndCombat{}, dm, prefix_);
    for (int left = limits::combatants; left > 0 && marker && is_ghost(marker->active_id); --left)
      haunted.play(step, dm, prefix_);
  }

  RandomMoves moves_;
  std::string prefix_;
  std::vector<Twin> twins_;
  std::vector<Steps> undos_;
  std::vector<Steps> redos_;
};

TEST(NonInterference, HiddenCombatantsChangeNothingThatPlayersAreSent) {
  Coverage coverage;
  for (const auto seed : seeds(40)) {
    Haunting tables(seed);
    for (int step = 0; step < 250; ++step) {
      SCOPED_TRACE(fmt::format("ROUNDKEEPER_SEED={}, step {}", seed, step));
      ASSERT_NO_FATAL_FAILURE(tables.play_a_move(step, coverage));
      ASSERT_NO_FATAL_FAILURE(expect_players_cannot_tell(tables.plain, tables.haunted));
    }
  }
  coverage.expect_every_command();
}

}  // namespace
}  // namespace rk::test
