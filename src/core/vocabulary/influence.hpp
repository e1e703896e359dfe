#pragma once

#include <optional>
#include <string>

#include "core/types/fields.hpp"

namespace rk {

RK_ENUM(RollMode, normal, advantage, disadvantage)

// One reason why a d20 test came out as it did.
struct Influence {
  std::string source;  // "Bless", "target is prone"
  std::optional<int> amount;
  std::optional<RollMode> mode;
  bool fails = false;
  bool is_secret = false;  // players aren't told its source
  RK_FIELDS(Influence, source, amount, mode, fails, is_secret)
};

}  // namespace rk
