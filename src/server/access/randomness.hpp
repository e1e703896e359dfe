#pragma once

#include <string>
#include <string_view>

#include "core/dice/dice.hpp"
#include "core/types/ids.hpp"

// Unguessable values, from libsodium.
namespace rk {

std::string random_text(std::string_view alphabet, std::size_t length);

// 256 bits, as text.
std::string random_secret();

// Takes the same time wherever the two differ.
bool same_secret(std::string_view one, std::string_view other);

class SystemRandom final : public Dice, public IdSource {
 public:
  SystemRandom();

  int roll(int sides) override;
  std::string next_id() override;
};

}  // namespace rk
