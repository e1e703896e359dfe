#include "core/dice/dice_expression.hpp"
#include "core/dice/seeded_dice.hpp"
#include "core/limits.hpp"
#include "fuzz/require.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using rk::fuzz::require;
  const auto expression = rk::parse_dice(rk::fuzz::text_of(data, size));
  if (!expression) {
    require(!expression.error().message.empty(), "a refusal says why");
    return 0;
  }
  const auto tidy = rk::to_text(*expression);
  const auto again = rk::parse_dice(tidy);
  require(again && rk::to_text(*again) == tidy, "the tidy form reads back the same");

  rk::SeededDice dice(size);
  const auto rolled = rk::roll(*expression, dice);
  require(std::ssize(rolled.dice) <= rk::limits::dice_per_roll, "a roll is within the limit");
  for (const auto& die : rolled.dice) {
    require(die.face >= 1 && die.face <= die.sides, "a die shows one of its faces");
  }
  return 0;
}
