#include "protocol/codec/input.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/json/monotonic_resource.hpp>
#include <boost/json/parser.hpp>
#include <boost/json/value.hpp>

namespace rk::codec {
namespace {

namespace json = boost::json;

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

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view space = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(space), text.size()));
  return text.substr(0, text.find_last_not_of(space) + 1);
}

// Enough of someone's text to recognise it by.
std::string_view excerpt(std::string_view text) { return text.substr(0, limits::name_chars); }

const json::object& object_of(const json::value& value, const Input& input) {
  if (!value.is_object()) input.fail("must be an object");
  return value.get_object();
}

}  // namespace

bool Input::is_null() const { return value_->is_null(); }

bool Input::boolean() const {
  if (!value_->is_bool()) fail("must be true or false");
  return value_->get_bool();
}

std::int64_t Input::integer(std::int64_t min, std::int64_t max) const {
  const auto* number = value_->if_int64();
  if (!number || *number < min || *number > max) {
    fail(fmt::format("must be a whole number from {} to {}", min, max));
  }
  return *number;
}

std::string_view Input::any_text() const {
  if (!value_->is_string()) fail("must be text");
  return value_->get_string();
}

std::string_view Input::id_text() const {
  const auto text = any_text();
  if (text.empty() || text.size() > limits::id_chars) {
    fail(fmt::format("must be text of 1 to {} characters", limits::id_chars));
  }
  return text;
}

std::string_view Input::typed_text(std::size_t max_chars, Lines lines) const {
  const auto text = trimmed(any_text());
  const std::size_t min_chars = lines == Lines::one ? 1 : 0;
  if (text.size() < min_chars || count_characters(text) > max_chars) {
    fail(fmt::format("must be text of {} to {} characters", min_chars, max_chars));
  }
  if (has_control_character(text, lines)) {
    fail(lines == Lines::one ? "must be one line, without control characters"
                             : "must not hold control characters");
  }
  return text;
}

std::size_t Input::choice(std::span<const std::string_view> names) const {
  constexpr std::size_t most_worth_listing = 20;
  const auto text = value_->is_string() ? any_text() : "";
  const auto found = std::ranges::find(names, text);
  if (found != names.end()) return static_cast<std::size_t>(found - names.begin());
  if (names.size() > most_worth_listing)
    fail(fmt::format("\"{}\" is unknown", excerpt(any_text())));
  fail(fmt::format("must be one of: {}", fmt::join(names, ", ")));
}

void Input::for_each_item(std::size_t max_items,
                          const std::function<void(const Input&)>& visit) const {
  const auto* items = value_->if_array();
  if (!items) fail("must be a list");
  if (items->size() > max_items) fail(fmt::format("may hold at most {} items", max_items));
  for (std::size_t index = 0; index < items->size(); ++index)
    visit(child((*items)[index], "", index));
}

void Input::for_each_entry(const std::function<void(const Input&, const Input&)>& visit) const {
  for (const auto& entry : object_of(*value_, *this)) {
    const json::value key(entry.key());
    visit(child(key, entry.key(), 0), child(entry.value(), entry.key(), 0));
  }
}

std::optional<Input> Input::field(std::string_view key) const {
  const auto* value = object_of(*value_, *this).if_contains(key);
  return value ? std::optional(child(*value, key, 0)) : std::nullopt;
}

void Input::allow_only(std::span<const std::string_view> keys, bool and_type) const {
  for (const auto& entry : object_of(*value_, *this)) {
    const std::string_view key = entry.key();
    if (std::ranges::find(keys, key) != keys.end() || (and_type && key == "type")) continue;
    throw InputError(fmt::format("{} is not a known field", path_to(excerpt(key))));
  }
}

void Input::fail(std::string_view problem) const {
  throw InputError(fmt::format("{} {}", parent_ ? path() : "the JSON", problem));
}

void Input::fail_for_missing(std::string_view key) const {
  throw InputError(fmt::format("{} is required", path_to(key)));
}

Input Input::child(const json::value& value, std::string_view key, std::size_t index) const {
  Input below(value, dialect_);
  below.parent_ = this;
  below.key_ = key;
  below.index_ = index;
  return below;
}

std::string Input::path() const {
  if (!parent_) return "";
  return key_.empty() ? fmt::format("{}[{}]", parent_->path(), index_)
                      : parent_->path_to(excerpt(key_));
}

std::string Input::path_to(std::string_view key) const {
  return parent_ ? fmt::format("{}.{}", path(), key) : std::string(key);
}

Result<void> with_parsed(std::string_view text, Dialect dialect,
                         const std::function<void(const Input&)>& read) {
  // A command fits in these, so reading one takes nothing from the heap.
  std::array<unsigned char, 2048> tree_memory;   // NOLINT(*-member-init)
  std::array<unsigned char, 1024> stack_memory;  // NOLINT(*-member-init)
  json::monotonic_resource tree(tree_memory.data(), tree_memory.size());
  json::parse_options options;
  options.max_depth = limits::nesting_depth;
  json::parser parser({}, options, stack_memory.data(), stack_memory.size());
  parser.reset(&tree);

  json::error_code error;
  const auto stop = parser.write(text.data(), text.size(), error);
  if (error == json::error::too_deep) {
    return reject(Code::invalid_argument, "the JSON is nested deeper than {} levels",
                  limits::nesting_depth);
  }
  if (error) {
    return reject(Code::invalid_argument, "this isn't valid JSON: {} at byte {}", error.message(),
                  stop);
  }
  try {
    const auto value = parser.release();
    read(Input(value, dialect));
    return {};
  } catch (const InputError& problem) {
    return Rejection{Code::invalid_argument, problem.what()};
  }
}

}  // namespace rk::codec
