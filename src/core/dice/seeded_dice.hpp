#pragma once

#include <cstdint>
#include <random>

#include "core/dice/dice.hpp"

namespace rk {

// The same seed gives the same faces on every platform.
class SeededDice final : public Dice {
 public:
  explicit SeededDice(std::uint64_t seed) : engine_(seed) {}

  // The standard fixes the engine's output but not a distribution's, so this does the mapping.
  int roll(int sides) override {
    const auto faces = static_cast<std::uint64_t>(sides);
    const std::uint64_t fair_end = std::mt19937_64::max() - std::mt19937_64::max() % faces;
    std::uint64_t drawn = engine_();
    while (drawn >= fair_end) drawn = engine_();
    return static_cast<int>(drawn % faces) + 1;
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace rk
