#include "core/vocabulary/name_match.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>
#include <numeric>

namespace rk {
namespace {

using Words = std::vector<std::string>;

bool is_ascii(std::string_view text) {
  return std::ranges::all_of(text,
                             [](char each) { return static_cast<unsigned char>(each) < 0x80; });
}

char lowered(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

// Every action looks names up, and Unicode's tables took a third of its time.
std::string fold(std::string_view text) {
  if (is_ascii(text)) {
    std::string folded(text);
    for (auto& letter : folded) letter = lowered(letter);
    return folded;
  }
  constexpr auto options =
      static_cast<utf8proc_option_t>(UTF8PROC_CASEFOLD | UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT |
                                     UTF8PROC_STRIPMARK | UTF8PROC_LUMP);
  utf8proc_uint8_t* folded = nullptr;
  const auto size = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                 static_cast<utf8proc_ssize_t>(text.size()), &folded, options);
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(folded, &std::free);
  return size < 0 ? std::string(text) : std::string(folded, folded + size);
}

bool is_in_word(char folded) {
  return (folded >= 'a' && folded <= 'z') || (folded >= '0' && folded <= '9') ||
         static_cast<unsigned char>(folded) >= 0x80;
}

bool is_same_or_plural(std::string_view typed, std::string_view word) {
  using Ending = std::pair<std::string_view, std::string_view>;
  constexpr std::array<Ending, 5> plurals{
      {{"", ""}, {"s", ""}, {"es", ""}, {"ves", "f"}, {"ies", "y"}}};
  return std::ranges::any_of(plurals, [&](const Ending& ending) {
    const auto& [plural, singular] = ending;
    return typed.ends_with(plural) && word.ends_with(singular) &&
           typed.substr(0, typed.size() - plural.size()) ==
               word.substr(0, word.size() - singular.size());
  });
}

bool starts_word(std::string_view typed, std::string_view word) {
  return word.starts_with(typed) || is_same_or_plural(typed, word);
}

// One letter wrong, missing, extra or swapped with its neighbour, in the start of the word.
bool nearly_starts_word(std::string_view typed, std::string_view word) {
  constexpr std::size_t shortest_forgiven = 4;
  if (starts_word(typed, word)) return true;
  if (typed.size() < shortest_forgiven) return false;

  const auto agreed =
      static_cast<std::size_t>(std::ranges::mismatch(typed, word).in1 - typed.begin());
  typed.remove_prefix(agreed);
  word.remove_prefix(agreed);
  if (word.starts_with(typed.substr(1))) return true;
  if (word.empty()) return false;
  const bool swapped = typed.size() > 1 && word.size() > 1 && typed[0] == word[1] &&
                       typed[1] == word[0] && word.substr(2).starts_with(typed.substr(2));
  return swapped || word.substr(1).starts_with(typed) ||
         word.substr(1).starts_with(typed.substr(1));
}

bool each_is_found(const Words& typed, const Words& name, auto matches) {
  return std::ranges::all_of(typed, [&](const std::string& one) {
    return std::ranges::any_of(name, [&](const std::string& word) { return matches(one, word); });
  });
}

// Of ASCII text. Two spellings of one name have the same letters, in whatever order.
unsigned sum_of_letters(std::string_view text) {
  unsigned sum = 0;
  for (const char letter : text)
    sum += is_in_word(lowered(letter)) ? static_cast<unsigned char>(lowered(letter)) : 0U;
  return sum;
}

std::string joined(const Words& words) {
  return std::accumulate(words.begin(), words.end(), std::string());
}

}  // namespace

Words search_words(std::string_view text) {
  Words words(1);
  for (const char letter : fold(text)) {
    if (is_in_word(letter)) {
      words.back() += letter;
    } else if (letter != '\'' && !words.back().empty()) {
      words.emplace_back();
    }
  }
  if (words.back().empty()) words.pop_back();
  return words;
}

Spelling::Spelling(std::string_view text)
    : sorted_words_(search_words(text)), letters_(joined(sorted_words_)) {
  std::ranges::sort(sorted_words_);
}

bool is_same_name(std::string_view one, std::string_view other) {
  if (one == other) return true;
  if (is_ascii(one) && is_ascii(other) && sum_of_letters(one) != sum_of_letters(other))
    return false;
  return Spelling(one) == Spelling(other);
}

NameMatch match_name(const Words& typed, const Words& name) {
  const auto all_typed = joined(typed);
  const auto whole_name = joined(name);
  if (is_same_or_plural(all_typed, whole_name)) return NameMatch::whole_name;
  if (each_is_found(typed, name, is_same_or_plural)) return NameMatch::whole_words;
  if (whole_name.starts_with(all_typed)) return NameMatch::name_start;
  if (each_is_found(typed, name, starts_word)) return NameMatch::word_starts;
  if (whole_name.find(all_typed) != std::string::npos) return NameMatch::inside;
  if (each_is_found(typed, name, nearly_starts_word)) return NameMatch::misspelled;
  return NameMatch::none;
}

}  // namespace rk
