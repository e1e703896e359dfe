#pragma once

#include "core/dice/dice.hpp"
#include "core/rulesets/rulebook.hpp"
#include "core/table/command_result.hpp"
#include "core/table/history.hpp"
#include "core/topics/topics.hpp"

namespace rk {

struct Past;

// All that rules may draw on from outside the table.
struct Surroundings {
  Dice& dice;
  IdSource& ids;
  const Rulebook& rules;
  Shared<Bestiary> library;    // the table's own creatures
  const Past* past = nullptr;  // for a command that `reads_past`
};

// What an accepted command comes to.
struct Outcome {
  std::vector<Event> events;
  std::optional<Shared<CommandResult>> result;
  State state;  // after the events
};

// A scratch copy of the table for one command. Each emitted event takes effect on it at once, so
// a rule of several steps reads what its earlier steps did. A rejection throws the copy away.
//
// An emit ends the life of references into the draft. A command's `target` is safe: it is the
// combatant as it was when the command began.
class Draft {
 public:
  Draft(State state, const Actor& actor, const Surroundings& surroundings)
      : actor_(actor), outside_(surroundings), outcome_{.state = std::move(state)} {}

  const Game& game() const { return outcome_.state.game; }
  const Lobby& lobby() const { return *outcome_.state.lobby; }
  // Whose turn the sender believes it is.
  std::optional<TurnMarker> senders_marker() const { return outcome_.state.marker_for(actor_); }
  const Actor& actor() const { return actor_; }
  const Rulebook& rules() const { return outside_.rules; }
  const Bestiary& library() const { return *outside_.library; }
  const Past& past() const;
  Dice& dice() { return outside_.dice; }

  // For trying rules out on another state.
  Draft aside(State other) const { return {std::move(other), actor_, outside_}; }

  // The combatant as it is now. It must be in the game.
  const Combatant& combatant(const CombatantId& id) const { return *game().combatants.at(id); }

  // A hidden combatant and one that doesn't exist give a player the same rejection.
  Result<const Combatant*> find_combatant(const CombatantId& id) const;

  // For a command that names several. Rejects an empty list, and drops repeats.
  Result<std::vector<CombatantId>> find_combatants(const std::vector<CombatantId>& ids) const;

  // Rejects unless the sender is the DM or holds the combatant.
  Decision check_control(const Combatant& combatant) const;

  bool is_senders(const CombatantId& id) const {
    return actor_.is_dm() || lobby().is_held_by(actor_, id);
  }

  // The name by which the sender knows the combatant. Rejections use it.
  const std::string& name_of(const Combatant& combatant) const {
    return actor_.is_dm() ? combatant.name : combatant.public_name();
  }

  template <class IdType>
  IdType new_id() {
    return {outside_.ids.next_id()};
  }

  Accepted emit(Event event);

  // What the ack will carry.
  CommandResult& answer() {
    return (outcome_.result ? *outcome_.result : outcome_.result.emplace()).edit();
  }

  void forget_answer() { outcome_.result.reset(); }
  // Around what happens after the sender's own command, which is none of their business.
  std::optional<Shared<CommandResult>> answer_so_far() const { return outcome_.result; }
  void restore_answer(std::optional<Shared<CommandResult>> answer) {
    outcome_.result = std::move(answer);
  }

  // For what is done though the rules would have it otherwise.
  void warn(const std::string& text);

  // The same, where it would tell a player something about a combatant that isn't theirs.
  void warn_about(const CombatantId& id, const std::string& text) {
    if (is_senders(id)) warn(text);
  }

  // The turn that rules count from. While an edge is passed, the marker has yet to move.
  std::optional<TurnMarker> turn_now() const { return passing ? passing : game().turn.actual; }

  // For what happens once a turn. A hidden turn isn't counted apart, or players could tell.
  std::optional<TurnStamp> turn_stamp() const {
    const auto& turn = passing ? passing : game().turn.shown;
    return turn ? std::optional(TurnStamp{turn->round, turn->active_id}) : std::nullopt;
  }
  std::optional<TurnMarker> passing;
  int trigger_depth = 0;
  int triggers_fired = 0;
  bool has_stopped_triggers = false;

  // Its concentration holds while its spell is being resolved, though nothing hangs on it yet.
  std::optional<CombatantId> casting_now;

  // What ended spells leave to be done once the rules under way are finished.
  struct LooseEnds {
    std::vector<SpentEffect> effects;
    std::vector<Shared<Zone>> zones;
    std::vector<CombatantId> summons;
  } loose_ends;

  Outcome finish() && { return std::move(outcome_); }

 private:
  const Actor& actor_;
  const Surroundings& outside_;
  Outcome outcome_;
};

}  // namespace rk
