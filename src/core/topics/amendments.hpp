#pragma once

#include "core/topics/topic.hpp"

// Putting the past right. The log only grows: each of these is one more step, which undo covers.
namespace rk {

// The command at that position should have cost the combatant `amount`, after defenses.
struct AmendDamage {
  Position position;
  CombatantId combatant_id;
  Int<0, limits::hit_points> amount;
  std::optional<CombatantId> to_id;  // this one takes `amount`, and the combatant nothing
  std::optional<StepId> after_step_id;
  RK_FIELDS(AmendDamage, position, combatant_id, amount, to_id, after_step_id)
};

struct AmendHealing {
  Position position;
  CombatantId combatant_id;
  Int<0, limits::hit_points> amount;
  std::optional<CombatantId> to_id;  // this one gets `amount`, and the combatant nothing
  std::optional<StepId> after_step_id;
  RK_FIELDS(AmendHealing, position, combatant_id, amount, to_id, after_step_id)
};

// The game becomes what it was after the command at that position. Seats and links stay.
struct ReturnTo {
  Position position;
  std::optional<StepId> after_step_id;
  RK_FIELDS(ReturnTo, position, after_step_id)
};

struct Amended {
  CombatantId combatant_id;
  Shared<Amendment> amendment;
  int was = 0;
  Vitals vitals;
  std::optional<AmendmentId> forgotten_id;  // the oldest, once there are too many
  RK_FIELDS(Amended, combatant_id, amendment, was, vitals, forgotten_id)
};

struct GameReturned {
  Position position;
  Shared<GameEdit> restores;
  RK_FIELDS(GameReturned, position, restores)
};

namespace seen {

struct Amended {
  CombatantId combatant_id;
  std::optional<int> position;  // for the DM
  RK_FIELDS(Amended, combatant_id, position)
};

struct GameReturned {
  std::optional<int> position;  // for the DM
  RK_FIELDS(GameReturned, position)
};

}  // namespace seen

struct AmendmentsTopic {
  using Commands = Types<AmendDamage, AmendHealing, ReturnTo>;
  using Events = Types<Amended, GameReturned>;
  using Seen = Types<seen::Amended, seen::GameReturned>;
};

Decision decide(Draft& draft, const Combatant& target, const AmendDamage& command);
Decision decide(Draft& draft, const Combatant& target, const AmendHealing& command);
Decision decide(Draft& draft, const ReturnTo& command);

void evolve(Game& game, const Amended& event);
void evolve(Game& game, const GameReturned& event);

void report(Reporter& viewer, const Amended& event);
void report(Reporter& viewer, const GameReturned& event);

}  // namespace rk
