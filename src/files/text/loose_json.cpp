#include "files/text/loose_json.hpp"

#include <algorithm>

#include "core/limits.hpp"

namespace rk {
namespace {

// The start of the rest of the line, in characters that are safe on a terminal.
std::string quoted_start(std::string_view text) {
  constexpr std::size_t most_shown = 20;
  text = text.substr(0, most_shown);
  const auto* end = std::ranges::find_if(text, [](char byte) { return byte < ' ' || byte > '~'; });
  return end == text.begin() ? "" : fmt::format(", at: {}", std::string_view(text.begin(), end));
}

// The size of the string, comment or single byte that the text starts with.
std::size_t size_of_piece(std::string_view text) {
  const auto through = [&](std::string_view end) {
    return std::min(text.find(end, 2), text.size()) + end.size();
  };
  if (text.starts_with("//")) return through("\n");
  if (text.starts_with("/*")) return through("*/");
  if (!text.starts_with('"')) return 1;
  std::size_t end = 1;
  while (end < text.size() && text[end] != '"') end += text[end] == '\\' ? 2U : 1U;
  return end + 1;
}

// nlohmann/json 3.11 has no option for them. Each becomes a space, so no byte moves.
std::string without_trailing_commas(std::string text) {
  std::optional<std::size_t> comma;
  char previous = '[';
  for (std::size_t at = 0; at < text.size();
       at += size_of_piece(std::string_view(text).substr(at))) {
    const char next = text[at];
    if (next == ' ' || next == '\t' || next == '\r' || next == '\n' || next == '/') continue;
    if (comma && (next == ']' || next == '}')) text[*comma] = ' ';
    const bool follows_value =
        previous != '[' && previous != '{' && previous != ',' && previous != ':';
    comma = next == ',' && follows_value ? std::optional(at) : std::nullopt;
    previous = next;
  }
  return text;
}

}  // namespace

Result<Json> parse_loose_json(std::string_view text, JsonComments comments) {
  auto value = parse_json(without_trailing_commas(std::string(text)), comments);
  if (value) return {boost::system::in_place_value, std::move(*value)};
  const auto [is_too_deep, cause, byte] = value.error();
  if (is_too_deep) {
    return reject(Code::invalid_argument, "the file is nested too deep: at most {} levels are read",
                  limits::nesting_depth);
  }
  return reject(Code::invalid_argument, "the file isn't valid JSON: {} on line {}{}", cause,
                1 + std::ranges::count(text.substr(0, byte), '\n'),
                quoted_start(text.substr(byte)));
}

}  // namespace rk
