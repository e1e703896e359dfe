#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/dice/dice.hpp"
#include "core/types/rejection.hpp"

namespace rk {

// `count` dice, or the constant `count` when `sides` is 0.
struct DiceTerm {
  bool subtracted = false;
  int count = 1;
  int sides = 0;
  int kept = 1;
  bool keeps_lowest = false;
};

using DiceExpression = std::vector<DiceTerm>;

struct RolledDie {
  int sides = 0;
  int face = 0;
  bool dropped = false;
  RK_FIELDS(RolledDie, sides, face, dropped)
};

struct Roll {
  std::string expression;  // in its tidy form
  std::vector<RolledDie> dice;
  int total = 0;
  RK_FIELDS(Roll, expression, dice, total)
};

// Reads dice as people type them: "2d6 + 1d4 + 3", "D20−2", "4d6kh3", "d20+5 adv".
Result<DiceExpression> parse_dice(std::string_view text);

DiceExpression dice_plus(DiceTerm dice, int modifier);

std::string to_text(const DiceExpression& expression);

Roll roll(const DiceExpression& expression, Dice& dice);

}  // namespace rk
