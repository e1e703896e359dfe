#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace rk {

// How well typed words match a name, best first.
enum class NameMatch : unsigned char {
  whole_name,
  whole_words,
  name_start,
  word_starts,
  inside,
  misspelled,
  none
};

// Splits text into words without case, accents or punctuation.
std::vector<std::string> search_words(std::string_view text);

NameMatch match_name(const std::vector<std::string>& typed, const std::vector<std::string>& name);

}  // namespace rk
