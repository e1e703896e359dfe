#include "protocol/codec/text_limits.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/limits.hpp"

namespace rk::codec {
namespace {

std::size_t count_characters(std::string_view text) {
  return static_cast<std::size_t>(
      std::ranges::count_if(text, [](char byte) { return (byte & 0xc0) != 0x80; }));
}

bool has_control_character(std::string_view text, Lines lines) {
  return std::ranges::any_of(text, [&](char letter) {
    const bool lays_out = letter == '\n' || letter == '\r' || letter == '\t';
    const auto byte = static_cast<unsigned char>(letter);
    return (byte < 0x20 || byte == 0x7f) && (!lays_out || lines == Lines::one);
  });
}

}  // namespace

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view space = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(space), text.size()));
  return text.substr(0, text.find_last_not_of(space) + 1);
}

std::optional<std::string> problem_with_id(std::string_view text) {
  if (!text.empty() && text.size() <= limits::id_chars) return std::nullopt;
  return fmt::format("must be text of 1 to {} characters", limits::id_chars);
}

std::optional<std::string> problem_with_text(std::string_view text, std::size_t max_chars,
                                             Lines lines) {
  const std::size_t min_chars = lines == Lines::one ? 1 : 0;
  if (text.size() < min_chars || count_characters(text) > max_chars) {
    return fmt::format("must be text of {} to {} characters", min_chars, max_chars);
  }
  if (!has_control_character(text, lines)) return std::nullopt;
  return lines == Lines::one ? "must be one line, without control characters"
                             : "must not hold control characters";
}

}  // namespace rk::codec
