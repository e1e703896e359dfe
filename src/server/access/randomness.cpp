#include "server/access/randomness.hpp"

#include <sodium.h>

#include <stdexcept>

namespace rk {
namespace {

// 65 bits, and short enough for a std::string to hold without the heap.
constexpr std::string_view id_alphabet = "abcdefghijklmnopqrstuvwxyz";
constexpr std::size_t id_length = 14;

}  // namespace

std::string random_text(std::string_view alphabet, std::size_t length) {
  std::string text(length, ' ');
  for (char& letter : text) {
    letter = alphabet[randombytes_uniform(static_cast<std::uint32_t>(alphabet.size()))];
  }
  return text;
}

std::string random_secret() { return random_text("0123456789abcdef", 64); }

bool same_secret(std::string_view one, std::string_view other) {
  return one.size() == other.size() && sodium_memcmp(one.data(), other.data(), one.size()) == 0;
}

// libsodium's own ChaCha20 generator, seeded by the system, spares a system call for each roll.
SystemRandom::SystemRandom() {
  randombytes_set_implementation(&randombytes_internal_implementation);
  if (sodium_init() < 0) throw std::runtime_error("libsodium couldn't start");
}

int SystemRandom::roll(int sides) {
  return static_cast<int>(randombytes_uniform(static_cast<std::uint32_t>(sides))) + 1;
}

std::string SystemRandom::next_id() { return random_text(id_alphabet, id_length); }

}  // namespace rk
