#pragma once

#include <algorithm>
#include <optional>
#include <utility>

namespace rk {

class Dice {
 public:
  virtual ~Dice() = default;

  // Returns a face from 1 to `sides`, each as likely as the others.
  virtual int roll(int sides) = 0;
};

// Shows the face that someone rolled at the table, if they gave one, and after that rolls `dice`.
class TypedDie final : public Dice {
 public:
  TypedDie(std::optional<int> face, Dice& dice) : face_(face), dice_(dice) {}

  int roll(int sides) override {
    const auto face = std::exchange(face_, std::nullopt);
    return face ? std::min(*face, sides) : dice_.roll(sides);
  }

 private:
  std::optional<int> face_;
  Dice& dice_;
};

// Rounds each die's average up.
class AverageDice final : public Dice {
 public:
  int roll(int sides) override { return sides / 2 + 1; }
};

struct Kindness {
  int rerolls_up_to = 0;  // a die that shows this or less is rolled again, once
  int at_least = 1;
};

// Makes up for low faces.
class KindDice final : public Dice {
 public:
  KindDice(Dice& dice, Kindness kindness) : dice_(dice), kindness_(kindness) {}

  int roll(int sides) override {
    int face = dice_.roll(sides);
    if (face <= kindness_.rerolls_up_to) face = dice_.roll(sides);
    return std::min(std::max(face, kindness_.at_least), sides);
  }

 private:
  Dice& dice_;
  Kindness kindness_;
};

}  // namespace rk
