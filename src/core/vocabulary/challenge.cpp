#include "core/vocabulary/challenge.hpp"

#include <charconv>

namespace rk {

std::optional<int> challenge_in_eighths(std::string_view rating) {
  constexpr int highest = 30;
  if (rating == "1/8" || rating == "0.125") return 1;
  if (rating == "1/4" || rating == "0.25") return 2;
  if (rating == "1/2" || rating == "0.5") return 4;
  int whole = 0;
  const auto [end, error] = std::from_chars(rating.begin(), rating.end(), whole);
  if (error != std::errc() || end != rating.end() || whole < 0 || whole > highest)
    return std::nullopt;
  return whole * 8;
}

}  // namespace rk
