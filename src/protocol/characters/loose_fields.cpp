#include "protocol/characters/loose_fields.hpp"

#include <iconv.h>

#include <algorithm>
#include <boost/json/parser.hpp>
#include <boost/json/serialize.hpp>
#include <charconv>
#include <cmath>

#include "protocol/codec/input.hpp"

namespace rk::characters {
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

// JSON starts with an ASCII character, so a zero byte gives UTF-16 away even without a mark.
std::optional<std::string> decoded_text(std::string_view bytes) {
  const std::string all(bytes);
  const auto zero_at = bytes.substr(0, 2).find('\0');
  if (bytes.starts_with("\xff\xfe") || zero_at == 1) return converted_to_utf8(all, "UTF-16LE");
  if (bytes.starts_with("\xfe\xff") || zero_at == 0) return converted_to_utf8(all, "UTF-16BE");
  auto text = converted_to_utf8(all, "UTF-8");
  return text ? text : converted_to_utf8(all, "WINDOWS-1252");
}

std::string_view without_outer_space(std::string_view text) {
  constexpr std::string_view space = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(space), text.size()));
  return text.substr(0, text.find_last_not_of(space) + 1);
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

std::optional<double> number_in(const json::value& value) {
  if (value.is_number()) return value.to_number<double>();
  if (!value.is_string()) return std::nullopt;
  auto text = without_outer_space(value.get_string());
  if (text.starts_with('+')) text.remove_prefix(1);
  int number = 0;
  const auto [stop, error] = std::from_chars(text.begin(), text.end(), number);
  if (error != std::errc() || stop != text.end()) return std::nullopt;
  return number;
}

}  // namespace

Result<json::object> parse_loosely(std::string_view bytes) {
  constexpr auto code = Code::invalid_argument;
  const auto decoded = decoded_text(bytes);
  if (!decoded) return reject(code, "the file isn't text in UTF-8, UTF-16 or Windows-1252");
  constexpr std::string_view byte_order_mark = "\ufeff";
  std::string_view text = *decoded;
  while (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
  text = without_fence(text);
  if (without_outer_space(text).empty()) return reject(code, "the file is empty");

  json::parse_options options;
  options.max_depth = limits::nesting_depth;
  options.allow_trailing_commas = true;
  json::parser parser({}, options);
  json::error_code error;
  const auto stop = parser.write(text.data(), text.size(), error);
  if (error) {
    return reject(code, "the file isn't valid JSON: {} on line {}{}", error.message(),
                  1 + std::ranges::count(text.substr(0, stop), '\n'),
                  quoted_start(text.substr(stop)));
  }
  auto value = parser.release();
  if (!value.is_object()) return reject(code, "the file must hold one character, as a JSON object");
  return std::move(value.get_object());
}

json::value& field_in(json::object& object, FieldNames names) {
  const auto keys = LooseFields(object).keys_for(names);
  return object[keys.empty() ? *names.begin() : std::string_view(keys.front())];
}

LooseFields::LooseFields(json::object fields) : rest_(std::move(fields)) {
  for (const auto& entry : rest_) keys_.emplace_back(Spelling(entry.key()), entry.key());
}

std::vector<std::string> LooseFields::keys_for(FieldNames names) const {
  std::vector<std::string> found;
  for (const auto name : names) {
    const Spelling wanted(name);
    for (const auto& [spelling, key] : keys_) {
      if (spelling == wanted && rest_.contains(key)) found.push_back(key);
    }
    if (!found.empty()) break;
  }
  return found;
}

std::optional<json::value> LooseFields::take(FieldNames names) {
  const auto keys = keys_for(names);
  if (keys.empty()) return std::nullopt;
  if (keys.size() > 1) {
    fail(*names.begin(), fmt::format("is given twice, as {} and {}", json::serialize(keys[0]),
                                     json::serialize(keys[1])));
  }
  std::optional<json::value> value;
  if (auto& found = rest_.at(keys.front()); !found.is_null()) value.emplace(std::move(found));
  rest_.stable_erase(keys.front());
  return value;
}

std::optional<int> LooseFields::take_integer(FieldNames names, int min, int max) {
  const auto value = take(names);
  if (!value) return std::nullopt;
  const auto number = number_in(*value);
  if (!number || *number != std::floor(*number) || *number < min || *number > max) {
    fail(*names.begin(), fmt::format("must be a whole number from {} to {}", min, max));
  }
  return static_cast<int>(*number);
}

std::optional<std::string> LooseFields::take_text(FieldNames names) {
  const auto value = take(names);
  if (!value) return std::nullopt;
  if (!value->is_string()) fail(*names.begin(), "must be text");
  return std::string(value->get_string());
}

json::array LooseFields::take_list(FieldNames names) {
  auto value = take(names);
  if (value && value->is_array()) return std::move(value->get_array());
  if (value && !value->is_string()) fail(*names.begin(), "must be a list");
  json::array items;
  if (value && !value->get_string().empty()) items.push_back(std::move(*value));
  return items;
}

LooseFields LooseFields::take_object(FieldNames names) {
  auto value = take(names);
  if (value && !value->is_object()) fail(*names.begin(), "must be an object");
  LooseFields inner(value ? std::move(value->get_object()) : json::object());
  inner.path_ = fmt::format("{}{}.", path_, *names.begin());
  return inner;
}

void LooseFields::keep(std::string_view name, const LooseFields& inner) {
  if (!inner.rest_.empty()) rest_[name] = inner.rest_;
}

void LooseFields::keep(std::string_view name, json::value value) {
  if (value != json::array()) rest_[name] = std::move(value);
}

void LooseFields::fail(std::string_view name, std::string_view problem) const {
  throw codec::InputError(fmt::format("{}{} {}", path_, name, problem));
}

}  // namespace rk::characters
