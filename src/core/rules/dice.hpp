#pragma once

namespace rk {

class Dice {
 public:
  virtual ~Dice() = default;

  // Returns a face from 1 to `sides`, each as likely as the others.
  virtual int roll(int sides) = 0;
};

}  // namespace rk
