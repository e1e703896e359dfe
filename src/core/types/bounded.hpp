#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/limits.hpp"

// Types that state their own limits. The codec enforces them, so no rule checks a range again.
namespace rk {

template <int Min, int Max>
struct Int {
  int value = Min > 0 ? Min : 0;

  constexpr Int() = default;
  constexpr Int(int number) : value(number) {}
  constexpr operator int() const { return value; }
};

// One line of 1 to MaxChars characters, with no space around it.
template <std::size_t MaxChars>
struct Text : std::string {
  using std::string::string;
  Text(std::string text) : std::string(std::move(text)) {}
};

// Up to MaxChars characters, which may be none and may span lines.
template <std::size_t MaxChars>
struct Prose : std::string {
  using std::string::string;
  Prose(std::string text) : std::string(std::move(text)) {}
};

// Up to MaxItems items. As a field it may be left out, and is then empty.
template <class T, std::size_t MaxItems>
struct List : std::vector<T> {
  using std::vector<T>::vector;
};

// A key that must be there, where null clears the value. A std::optional is a key that may be
// left out.
template <class T>
struct Nullable {
  std::optional<T> given;

  bool operator==(const Nullable&) const = default;
};

using Name = Text<limits::name_chars>;

}  // namespace rk
