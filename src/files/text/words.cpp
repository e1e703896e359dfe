#include "files/text/words.hpp"

#include <utf8proc.h>

#include <array>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <memory>

#include "files/text/loose_text.hpp"
#include "files/text/pattern.hpp"

namespace rk::importers {
namespace {

struct PlainForm {
  std::string_view typeset;
  std::string_view plain;
};

// The first two are how some PDFs copy one hyphen. A soft hyphen at a line's end joins its word.
constexpr auto plain_forms = std::to_array<PlainForm>({
    {"-\u00ad\u2010", "-"}, {"-\u2010", "-"},  {"\u00ad\r\n", ""}, {"\u00ad\n", ""},
    {"\r\n", "\n"},         {"\r", "\n"},      {"\t", " "},        {"\u00a0", " "},
    {"\u2009", " "},        {"\u202f", " "},   {"\u2003", " "},    {"\u2002", " "},
    {"\u00ad", ""},         {"\u200b", ""},    {"\ufeff", ""},     {"\u2010", "-"},
    {"\u2011", "-"},        {"\u2012", "-"},   {"\u2013", "-"},    {"\u2212", "-"},
    {"\u2044", "/"},        {"\ufb00", "ff"},  {"\ufb01", "fi"},   {"\ufb02", "fl"},
    {"\ufb03", "ffi"},      {"\ufb04", "ffl"}, {"\ufb05", "st"},   {"\ufb06", "st"},
    {"\u3000", " "},        {"\u2028", "\n"},  {"\u2029", "\n"},   {"\f", "\n"},
    {"\v", "\n"},
});

bool is_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](char byte) { return (byte & 0x80) == 0; });
}

// Most text is, and it is tidied at several steps.
bool is_tidy_ascii(std::string_view text) {
  char last = ' ';
  for (const char letter : text) {
    if (letter < ' ' || letter > '~' || (letter == ' ' && last == ' ')) return false;
    last = letter;
  }
  return last != ' ';
}

// An accent may be part of its letter or follow it. Bytes that aren't UTF-8 stay as they are.
std::string composed(std::string text, int more_options) {
  // utf8proc sorts a run of accents in quadratic time. Nobody types so many.
  static const Pattern heap_of_accents(R"([\x80-\xff]{300})");
  if (is_ascii(text) || heap_of_accents.is_in(text)) return text;
  utf8proc_uint8_t* bytes = nullptr;
  const auto size = utf8proc_map(
      reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &bytes,
      static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE | more_options));
  const std::unique_ptr<void, decltype(&std::free)> owner(bytes, &std::free);
  if (size < 0) return text;
  return {reinterpret_cast<const char*>(bytes), static_cast<std::size_t>(size)};
}

// How a spreadsheet saves a cell in its scientific format: "1.2E+01".
std::optional<int> whole_scientific(std::string_view text) {
  static const Pattern scientific(R"(^-?\d(?:\.\d+)?e\+0?[0-8]$)");
  if (!scientific.is_in(text)) return std::nullopt;
  double value = 0;
  std::from_chars(text.data(), text.data() + text.size(), value);
  return value == std::floor(value) ? std::optional(static_cast<int>(value)) : std::nullopt;
}

// The full-width letters, digits and signs of East Asian keyboards. Their punctuation stays.
std::optional<PlainForm> narrow_form(std::string_view text) {
  constexpr std::string_view narrow =
      "0123456789+-/ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

  utf8proc_int32_t letter = 0;
  const auto size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                     std::ssize(text), &letter);
  if (size <= 0 || utf8proc_get_property(letter)->decomp_type != UTF8PROC_DECOMP_TYPE_WIDE)
    return std::nullopt;
  utf8proc_decompose_char(letter, &letter, 1,
                          static_cast<utf8proc_option_t>(UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT),
                          nullptr);
  const auto place =
      letter < 0x80 ? narrow.find(static_cast<char>(letter)) : std::string_view::npos;
  if (place == std::string_view::npos) return std::nullopt;
  return PlainForm{text.substr(0, static_cast<std::size_t>(size)), narrow.substr(place, 1)};
}

// What the text starts with, and what stands for that.
PlainForm first_plain_form(std::string_view text) {
  const auto byte = static_cast<unsigned char>(text.front());
  const auto first = text.substr(0, 1);
  if (byte == '\n' || (byte >= ' ' && byte < 0x7f && byte != '-')) return {first, first};
  for (const auto& form : plain_forms) {
    if (text.starts_with(form.typeset)) return form;
  }
  if (const auto narrow = narrow_form(text)) return *narrow;
  if (byte == 0xc2 && text.size() > 1 && static_cast<unsigned char>(text[1]) < 0xa0) {
    return {text.substr(0, 2), ""};
  }
  const bool is_control = byte < ' ' || byte == 0x7f;
  return {first, is_control ? "" : first};
}

}  // namespace

std::string lowered(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) letter = lowered(letter);
  return lower;
}

std::string folded(std::string_view text) {
  return composed(lowered(tidy_line(text)), UTF8PROC_CASEFOLD);
}

std::string capitalised(std::string_view text) {
  std::string word(text);
  if (!word.empty() && word[0] >= 'a' && word[0] <= 'z') {
    word[0] = static_cast<char>(word[0] - 'a' + 'A');
  }
  return word;
}

std::string squashed(std::string_view text) {
  std::string letters;
  for (const char letter : text) {
    if (is_in_word(letter)) letters += lowered(letter);
  }
  return letters;
}

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, word) != words.end();
}

std::string tidy_text(std::string_view text) {
  if (is_tidy_ascii(text)) return std::string(text);
  std::string tidy;
  tidy.reserve(text.size());
  while (!text.empty()) {
    const auto [typeset, plain] = first_plain_form(text);
    text.remove_prefix(typeset.size());
    for (const char letter : plain) {
      if (letter == ' ' && (tidy.empty() || tidy.back() == ' ' || tidy.back() == '\n')) continue;
      if (letter == '\n' && tidy.ends_with(' ')) tidy.pop_back();
      tidy += letter;
    }
  }
  return composed(std::string(codec::trimmed(tidy)), 0);
}

std::string tidy_line(std::string_view text) {
  std::string line(text);
  std::ranges::replace(line, '\n', ' ');
  std::ranges::replace(line, '\r', ' ');
  line = tidy_text(line);
  std::ranges::replace(line, '\n', ' ');
  return line;
}

bool is_blank(std::string_view text) {
  return text.size() <= 4 &&
         is_one_of(lowered(text), {"", "-", "--", "\u2014", "none", "n/a", "null"});
}

std::vector<std::string_view> parts_of(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> parts;
  std::size_t start = 0;
  std::size_t depth = 0;
  for (std::size_t at = 0; at <= text.size(); ++at) {
    if (at < text.size()) {
      if (text[at] == '(') ++depth;
      if (text[at] == ')' && depth > 0) --depth;
      if (depth > 0 || separators.find(text[at]) == std::string_view::npos) continue;
    }
    const auto part = codec::trimmed(text.substr(start, at - start));
    if (!part.empty()) parts.push_back(part);
    start = at + 1;
  }
  return parts;
}

void append(std::string& whole, std::string_view separator, std::string_view text) {
  if (!whole.empty() && !text.empty()) whole += separator;
  whole += text;
}

std::string shortened(std::string_view text, std::size_t max_chars) {
  std::size_t chars = 0;
  std::size_t cut = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if ((text[at] & 0xc0) == 0x80) continue;
    if (++chars > max_chars) return std::string(text.substr(0, cut)) + "\u2026";
    cut = at;
  }
  return std::string(text);
}

std::optional<int> whole_number(std::string_view text) {
  static const Pattern number(R"(^ *([+-]?) ?([1-9]\d{0,2}(?:[, ']\d{3})+|\d+)(?:[.,]00?)? *$)");
  constexpr std::int64_t beyond_limits = 999'999'999;
  constexpr std::size_t always_in_limits = 8;
  if (int plain = 0; !text.empty() && text.size() <= always_in_limits &&
                     std::from_chars(text.begin(), text.end(), plain).ptr == text.end()) {
    return plain;
  }
  if (std::ranges::none_of(text, is_digit)) return std::nullopt;
  const auto match = number.find(text);
  if (!match) return whole_scientific(text);
  std::int64_t value = 0;
  for (const char digit : (*match)[2]) {
    if (is_digit(digit)) value = std::min(beyond_limits, value * 10 + (digit - '0'));
  }
  return static_cast<int>((*match)[1] == "-" ? -value : value);
}

std::optional<Ability> ability_named(std::string_view word) {
  constexpr std::array<std::string_view, 6> names{"strength",     "dexterity", "constitution",
                                                  "intelligence", "wisdom",    "charisma"};
  const auto wanted = squashed(word);
  for (const auto ability : all_abilities) {
    const auto name = names.at(static_cast<std::size_t>(ability));
    if (wanted == name || wanted == name.substr(0, 3)) return ability;
  }
  return std::nullopt;
}

}  // namespace rk::importers
