#pragma once

#include <optional>
#include <string_view>

namespace rk {

// "1/4" is 2, and "3" is 24. Absent for text that is no challenge rating.
std::optional<int> challenge_in_eighths(std::string_view rating);

}  // namespace rk
