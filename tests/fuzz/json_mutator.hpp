#pragma once

#include <array>
#include <cstdint>
#include <random>
#include <vector>

#include "files/text/loose_json.hpp"
#include "fuzz/require.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

// Most changes to bytes break JSON and never get past the parser, so this changes one value.
namespace rk::fuzz {

inline void collect_values(Json& value, std::vector<Json*>& values) {
  values.push_back(&value);
  if (!value.is_structured()) return;
  for (auto& inner : value) collect_values(inner, values);
}

inline void mutate_value(Json& value, Json other, std::size_t choice) {
  constexpr std::array edges{"null", "true", "[]",    "{}",         R"("")",       "0",
                             "-1",   "0.5",  "1e300", "2147483647", "-2147483648", "99"};
  if (auto* text = if_text(value); text && choice % 3 != 0) {
    const auto size = text->size();
    text->resize(size + 64);
    text->resize(
        LLVMFuzzerMutate(reinterpret_cast<std::uint8_t*>(text->data()), size, text->size()));
  } else if (auto* items = if_list(value); items && choice % 3 != 0) {
    items->push_back(std::move(other));
  } else if (choice % 2 == 0) {
    value = std::move(other);
  } else {
    value = Json::parse(edges.at(choice / 6 % edges.size()));
  }
}

inline std::size_t mutate_json(std::uint8_t* data, std::size_t size, std::size_t room,
                               unsigned seed) {
  std::minstd_rand random(seed);
  auto root = parse_json(text_of(data, size));
  if (!root || random() % 8 == 0) return LLVMFuzzerMutate(data, size, room);
  std::vector<Json*> values;
  collect_values(*root, values);
  auto& changed = *values[random() % values.size()];
  const auto& other = *values[random() % values.size()];
  mutate_value(changed, other, random());
  const auto text = root->dump(-1, ' ', false, Json::error_handler_t::replace);
  return text.size() > room ? size : text.copy(reinterpret_cast<char*>(data), room);
}

}  // namespace rk::fuzz
