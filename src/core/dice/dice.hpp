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

}  // namespace rk
