#pragma once

#include <array>
#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <cstdint>
#include <random>
#include <vector>

#include "fuzz/require.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

// Most changes to bytes break JSON and never get past the parser, so this changes one value.
namespace rk::fuzz {

inline void collect_values(boost::json::value& value, std::vector<boost::json::value*>& values) {
  values.push_back(&value);
  if (auto* items = value.if_array()) {
    for (auto& item : *items) collect_values(item, values);
  } else if (auto* fields = value.if_object()) {
    for (auto& field : *fields) collect_values(field.value(), values);
  }
}

inline void mutate_value(boost::json::value& value, boost::json::value other, std::size_t choice) {
  constexpr std::array edges{"null", "true", "[]",    "{}",         R"("")",       "0",
                             "-1",   "0.5",  "1e300", "2147483647", "-2147483648", "99"};
  if (auto* text = value.if_string(); text && choice % 3 != 0) {
    const auto size = text->size();
    text->resize(size + 64);
    text->resize(
        LLVMFuzzerMutate(reinterpret_cast<std::uint8_t*>(text->data()), size, text->size()));
  } else if (auto* items = value.if_array(); items && choice % 3 != 0) {
    items->push_back(std::move(other));
  } else if (choice % 2 == 0) {
    value = std::move(other);
  } else {
    value = boost::json::parse(edges.at(choice / 6 % edges.size()));
  }
}

inline std::size_t mutate_json(std::uint8_t* data, std::size_t size, std::size_t room,
                               unsigned seed) {
  std::minstd_rand random(seed);
  boost::json::error_code error;
  auto root = boost::json::parse(text_of(data, size), error);
  if (error || random() % 8 == 0) return LLVMFuzzerMutate(data, size, room);
  std::vector<boost::json::value*> values;
  collect_values(root, values);
  auto& changed = *values[random() % values.size()];
  const auto& other = *values[random() % values.size()];
  mutate_value(changed, other, random());
  const auto text = boost::json::serialize(root);
  return text.size() > room ? size : text.copy(reinterpret_cast<char*>(data), room);
}

}  // namespace rk::fuzz
