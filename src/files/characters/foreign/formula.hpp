#pragma once

#include <map>

#include "core/dice/dice_expression.hpp"
#include "core/dice/dice_text.hpp"

namespace rk::foreign {

// What a formula comes to: "2d6 + 3".
struct Worked {
  DiceExpression dice;
  int constant = 0;

  // Absent where there is nothing to roll, or it is more than we roll.
  std::optional<DiceText> whole() const;
  std::optional<DiceText> only_dice() const;
};

// By the name that follows "@". A value is a number or dice.
using Variables = std::map<std::string, std::string, std::less<>>;

inline constexpr std::size_t formula_chars = 1'000;

// Takes arithmetic, dice, "@names", "[remarks]", and floor, ceil, round, abs, min and max. An empty
// formula is 0, and one with anything else has no value.
std::optional<Worked> work_out(std::string_view formula, const Variables& variables = {});

}  // namespace rk::foreign
