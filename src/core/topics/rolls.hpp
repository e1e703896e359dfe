#pragma once

#include "core/dice/dice_expression.hpp"
#include "core/topics/d20.hpp"
#include "core/topics/topic.hpp"
#include "core/vocabulary/influence.hpp"

namespace rk {

// A secret roll is seen by the DM and the player who made it. A foe's rolls would give its figures
// away, so they are secret unless `secret` is false. Rolls change nothing, so undo passes them by.

RK_ENUM(RollKind, dice, attack, damage, save, check, death_save, hit_die, ability_scores, recharge,
        healing)

struct RollDice {
  static constexpr auto allowed = Allowed::dm_or_player;
  Text<limits::dice_expression_chars> expression;
  std::optional<bool> secret;
  RK_FIELDS(RollDice, expression, secret)
};

struct RollSave {
  static constexpr auto allowed = Allowed::dm_or_holder;
  CombatantId combatant_id;
  Ability ability = Ability::STR;
  std::optional<RollMode> mode;
  std::optional<D20Face> roll;  // a die rolled at the table
  std::optional<bool> secret;
  RK_FIELDS(RollSave, combatant_id, ability, mode, roll, secret)
};

// Takes an ability or a skill.
struct RollCheck {
  static constexpr auto allowed = Allowed::dm_or_holder;
  CombatantId combatant_id;
  std::optional<Ability> ability;
  std::optional<Name> skill;
  std::optional<RollMode> mode;
  std::optional<D20Face> roll;  // a die rolled at the table
  std::optional<bool> secret;
  RK_FIELDS(RollCheck, combatant_id, ability, skill, mode, roll, secret)
};

struct RollAttack {
  static constexpr auto allowed = Allowed::dm_or_holder;
  CombatantId combatant_id;
  Name attack;  // a stat block's feature, or a character's weapon
  std::optional<RollMode> mode;
  std::optional<D20Face> roll;  // a die rolled at the table
  std::optional<bool> secret;
  RK_FIELDS(RollAttack, combatant_id, attack, mode, roll, secret)
};

struct RollDamage {
  static constexpr auto allowed = Allowed::dm_or_holder;
  CombatantId combatant_id;
  Name attack;
  std::optional<bool> critical;
  std::optional<bool> secret;
  std::optional<bool> spends;  // what the feature costs; by default only its recharge
  RK_FIELDS(RollDamage, combatant_id, attack, critical, secret, spends)
};

// Against a number on a Basic Fantasy sheet. The ack says whether it succeeds.
struct RollFigure {
  static constexpr auto allowed = Allowed::dm_or_holder;
  CombatantId combatant_id;
  Name figure;                      // the id of a saving throw, a thief skill or an undead
  std::optional<Int<1, 100>> roll;  // a die rolled at the table
  std::optional<bool> secret;
  RK_FIELDS(RollFigure, combatant_id, figure, roll, secret)
};

struct DiceRolled {
  static constexpr bool only_tells = true;
  std::optional<CombatantId> roller_id;
  std::optional<SeatId> seat_id;  // of the player who rolled
  std::optional<RollKind> kind;   // absent for plain dice
  std::string label;
  std::vector<Roll> rolls;
  DamageParts damage;
  bool critical = false;
  bool secret = false;
  std::vector<Influence> influences;
  std::optional<RollMode> mode;
  RK_FIELDS(DiceRolled, roller_id, seat_id, kind, label, rolls, damage, critical, secret,
            influences, mode)
};

namespace seen {

struct DiceRolled {
  std::optional<CombatantId> combatant_id;
  std::string label;
  std::vector<Roll> rolls;
  int total = 0;
  DamageParts damage;
  bool critical = false;
  bool secret = false;
  RollKind kind = RollKind::dice;
  std::vector<Influence> influences;
  std::optional<RollMode> mode;
  std::optional<std::string> explanation;  // of a d20 test
  RK_FIELDS(DiceRolled, combatant_id, label, rolls, total, damage, critical, secret, kind,
            influences, mode, explanation)
};

}  // namespace seen

struct RollsTopic {
  using Commands = Types<RollDice, RollSave, RollCheck, RollAttack, RollDamage, RollFigure>;
  using Events = Types<DiceRolled>;
  using Seen = Types<seen::DiceRolled>;
};

Decision decide(Draft& draft, const RollDice& command);
Accepted decide(Draft& draft, const Combatant& target, const RollSave& command);
Decision decide(Draft& draft, const Combatant& target, const RollCheck& command);
Decision decide(Draft& draft, const Combatant& target, const RollAttack& command);
Decision decide(Draft& draft, const Combatant& target, const RollDamage& command);

Decision decide(Draft& draft, const Combatant& target, const RollFigure& command);
void report(Reporter& viewer, const DiceRolled& event);

DiceRolled record_of(RollKind kind, std::string label, const TestResult& result);

// Records rolls, and puts them in the ack if they are the sender's.
Accepted announce(Draft& draft, DiceRolled rolled);
Accepted announce(Draft& draft, const Combatant& roller, DiceRolled rolled,
                  std::optional<bool> secret = std::nullopt);

// What traits do to a roll of damage.
struct DamageLuck {
  Kindness kindness;
  int more_critical_dice = 0;      // like its first die
  bool takes_best_of_two = false;  // for its first part
};

// Rolls and records it. A critical hit rolls every die twice.
Result<DamageParts> roll_damage(Draft& draft, const Combatant* roller, const std::string& label,
                                const std::vector<Damage>& damage, bool critical,
                                std::optional<bool> secret, const DamageLuck& luck = {});

}  // namespace rk
