#pragma once

#include <algorithm>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/types/enum_names.hpp"
#include "core/vocabulary/terms.hpp"

namespace rk::importers {

constexpr bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }
constexpr bool is_capital(char letter) { return letter >= 'A' && letter <= 'Z'; }
constexpr char lowered(char letter) {
  return is_capital(letter) ? static_cast<char>(letter - 'A' + 'a') : letter;
}
constexpr bool is_in_word(char letter) {
  return is_digit(letter) || (lowered(letter) >= 'a' && lowered(letter) <= 'z');
}

std::string lowered(std::string_view text);
std::string capitalised(std::string_view text);

// The same for names that differ only in case, spacing or how their accents are encoded.
std::string folded(std::string_view text);

// Only the letters and digits, in lower case: "Hit Points" and "hit_points" are "hitpoints".
std::string squashed(std::string_view text);

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words);

// Plain letters, spaces, hyphens and line ends, with no control or invisible characters.
std::string tidy_text(std::string_view text);
std::string tidy_line(std::string_view text);

// Empty, or a dash or a word that stands for nothing.
bool is_blank(std::string_view text);

// Trimmed, and with no empty ones. A separator between brackets doesn't count.
std::vector<std::string_view> parts_of(std::string_view text, std::string_view separators);

// Adds the text, and before it the separator unless either side is empty.
void append(std::string& whole, std::string_view separator, std::string_view text);

// Cut between characters, with an ellipsis, if it is longer.
std::string shortened(std::string_view text, std::size_t max_chars);

// Reads "+3", "- 1", "1,800", "16.0" and "1.2E+01". A number beyond every limit stays beyond them.
std::optional<int> whole_number(std::string_view text);

// For "dex" or "Dexterity".
std::optional<Ability> ability_named(std::string_view word);

template <class Enum>
std::optional<Enum> enum_named(std::string_view word) {
  const auto& names = enum_names<Enum>;
  const auto found = std::ranges::find(names, lowered(word));
  if (found == names.end()) return std::nullopt;
  return static_cast<Enum>(found - names.begin());
}

}  // namespace rk::importers
