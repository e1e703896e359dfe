#pragma once

#include "core/types/bounded.hpp"

namespace rk {

// A dice expression or a plain number, as text. The codec refuses any that can't be rolled.
struct DiceText : Text<limits::dice_expression_chars> {
  using Text::Text;
};

}  // namespace rk
