#pragma once

#include <optional>
#include <string>

#include "core/types/fields.hpp"

namespace rk {

struct ImportProblem {
  std::string file;
  std::optional<std::string> creature;
  std::optional<std::string> field;
  std::string cause;
  bool is_skipped = false;  // the creature, or with none the file, wasn't imported
  RK_FIELDS(ImportProblem, file, creature, field, cause, is_skipped)
};

}  // namespace rk
