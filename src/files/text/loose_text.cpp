#include "files/text/loose_text.hpp"

#include <iconv.h>

#include <algorithm>
#include <boost/json/parser.hpp>
#include <optional>

#include "core/limits.hpp"

namespace rk {
namespace {

std::optional<std::string> converted_to_utf8(std::string bytes, const char* encoding) {
  auto* converter = ::iconv_open("UTF-8", encoding);
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
  std::string text(3 * bytes.size(), '\0');
  char* from = bytes.data();
  char* to = text.data();
  std::size_t unread = bytes.size();
  std::size_t room = text.size();
  ::iconv(converter, &from, &unread, &to, &room);
  ::iconv_close(converter);
  if (unread > 0) return std::nullopt;
  text.resize(text.size() - room);
  return text;
}

// A file starts with an ASCII character, so a zero byte gives UTF-16 away even without a mark.
std::optional<std::string> decoded_text(std::string_view bytes) {
  const std::string all(bytes);
  const auto zero_at = bytes.substr(0, 2).find('\0');
  if (bytes.starts_with("\xff\xfe") || zero_at == 1) return converted_to_utf8(all, "UTF-16LE");
  if (bytes.starts_with("\xfe\xff") || zero_at == 0) return converted_to_utf8(all, "UTF-16BE");
  auto text = converted_to_utf8(all, "UTF-8");
  return text ? text : converted_to_utf8(all, "WINDOWS-1252");
}

// Text copied from a chat comes between lines of backticks. Line numbers stay as they were.
std::string_view without_fence(std::string_view text) {
  const auto inner = without_outer_space(text);
  const auto first_line_end = inner.find('\n');
  if (!inner.starts_with("```") || !inner.ends_with("```")) return text;
  if (first_line_end == std::string_view::npos) return text;
  return inner.substr(first_line_end, inner.size() - first_line_end - 3);
}

// The start of the rest of the line, in characters that are safe on a terminal.
std::string quoted_start(std::string_view text) {
  constexpr std::size_t most_shown = 20;
  text = text.substr(0, most_shown);
  const auto* end = std::ranges::find_if(text, [](char byte) { return byte < ' ' || byte > '~'; });
  return end == text.begin() ? "" : fmt::format(", at: {}", std::string_view(text.begin(), end));
}

}  // namespace

std::string_view without_outer_space(std::string_view text) {
  constexpr std::string_view space = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(space), text.size()));
  return text.substr(0, text.find_last_not_of(space) + 1);
}

Result<std::string> decode_loose_text(std::string_view bytes) {
  constexpr auto code = Code::invalid_argument;
  const auto decoded = decoded_text(bytes);
  if (!decoded) return reject(code, "the file isn't text in UTF-8, UTF-16 or Windows-1252");
  constexpr std::string_view byte_order_mark = "\ufeff";
  std::string_view text = *decoded;
  while (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
  text = without_fence(text);
  if (without_outer_space(text).empty()) return reject(code, "the file is empty");
  return std::string(text);
}

Result<boost::json::value> parse_loose_json(std::string_view text, JsonComments comments) {
  boost::json::parse_options options;
  options.max_depth = limits::nesting_depth;
  options.allow_trailing_commas = true;
  options.allow_comments = comments == JsonComments::skipped;
  boost::json::parser parser({}, options);
  boost::json::error_code error;
  const auto stop = parser.write(text.data(), text.size(), error);
  if (!error) return parser.release();
  if (error == boost::json::error::too_deep) {
    return reject(Code::invalid_argument, "the file is nested too deep: at most {} levels are read",
                  limits::nesting_depth);
  }
  return reject(Code::invalid_argument, "the file isn't valid JSON: {} on line {}{}",
                error.message(), 1 + std::ranges::count(text.substr(0, stop), '\n'),
                quoted_start(text.substr(stop)));
}

}  // namespace rk
