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

// Equal for two ways to write one name: "Half Elf" and "half-elf", or "Crossbow, light" and
// "light-crossbow". Making one costs far more than comparing two.
class Spelling {
 public:
  explicit Spelling(std::string_view text);

  bool operator==(const Spelling& other) const {
    return letters_ == other.letters_ || sorted_words_ == other.sorted_words_;
  }

 private:
  std::vector<std::string> sorted_words_;
  std::string letters_;
};

bool is_same_name(std::string_view one, std::string_view other);

NameMatch match_name(const std::vector<std::string>& typed, const std::vector<std::string>& name);

}  // namespace rk
