#include "protocol/codec/input.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/types/visible_text.hpp"

namespace rk::codec {
namespace {

// Enough of someone's text to recognise it by.
std::string_view excerpt(std::string_view text) { return text.substr(0, limits::name_chars); }

const Json::object_t& object_of(const Json& value, const Input& input) {
  if (!value.is_object()) input.fail("must be an object");
  return value.get_ref<const Json::object_t&>();
}

}  // namespace

bool Input::is_null() const { return value_->is_null(); }

bool Input::boolean() const {
  if (!value_->is_boolean()) fail("must be true or false");
  return value_->get<bool>();
}

std::int64_t Input::integer(std::int64_t min, std::int64_t max) const {
  const bool is_signed = value_->type() == Json::value_t::number_integer;
  const auto* number = is_signed ? value_->get_ptr<const std::int64_t*>() : nullptr;
  if (!number || *number < min || *number > max) {
    fail(fmt::format("must be a whole number from {} to {}", min, max));
  }
  return *number;
}

std::string_view Input::any_text() const {
  if (!value_->is_string()) fail("must be text");
  return value_->get_ref<const std::string&>();
}

std::string_view Input::id_text() const {
  const auto text = any_text();
  if (const auto problem = problem_with_id(text)) fail(*problem);
  return text;
}

std::string_view Input::typed_text(std::size_t max_chars, Lines lines) const {
  const auto text = trimmed(any_text());
  if (const auto problem = problem_with_text(text, max_chars, lines)) fail(*problem);
  return text;
}

std::string Input::line(std::size_t max_chars) const {
  const auto text = typed_text(max_chars, Lines::one);
  if (dialect_ == Dialect::stored) return std::string(text);
  auto visible = visible_text(text);
  if (visible.empty()) fail("must have a character that can be seen");
  return visible;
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
  const auto* items = value_->get_ptr<const Json::array_t*>();
  if (!items) fail("must be a list");
  if (items->size() > max_items) fail(fmt::format("may hold at most {} items", max_items));
  for (std::size_t index = 0; index < items->size(); ++index)
    visit(child((*items)[index], "", index));
}

void Input::for_each_entry(const std::function<void(const Input&, const Input&)>& visit) const {
  for (const auto& [name, value] : object_of(*value_, *this)) {
    const Json key(name);
    visit(child(key, name, 0), child(value, name, 0));
  }
}

std::optional<Input> Input::field(std::string_view key) const {
  for (const auto& [name, value] : object_of(*value_, *this)) {
    if (name == key) return child(value, key, 0);
  }
  return std::nullopt;
}

void Input::allow_only(std::span<const std::string_view> keys, bool and_type) const {
  for (const auto& [key, value] : object_of(*value_, *this)) {
    if (std::ranges::find(keys, key) != keys.end() || (and_type && key == "type")) continue;
    throw InputError(invalid(path_to(excerpt(key)), "is not a known field"));
  }
}

void Input::fail(std::string_view problem) const {
  if (parent_) throw InputError(invalid(path(), "{}", problem));
  throw InputError(reject(Code::invalid_argument, "the JSON {}", problem));
}

void Input::fail_for_missing(std::string_view key) const {
  throw InputError(invalid(path_to(key), "is required"));
}

Input Input::child(const Json& value, std::string_view key, std::size_t index) const {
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
                         const std::function<void(const Input&)>& read,
                         const std::function<void(Json&)>& upgrade) {
  auto value = parse_json(text);
  if (!value) {
    const auto [is_too_deep, cause, byte] = value.error();
    if (is_too_deep) {
      return reject(Code::invalid_argument, "the JSON is nested deeper than {} levels",
                    limits::nesting_depth);
    }
    return reject(Code::invalid_argument, "this isn't valid JSON: {} at byte {}", cause, byte);
  }
  if (upgrade) upgrade(*value);
  try {
    read(Input(*value, dialect));
    return {};
  } catch (const InputError& problem) {
    return problem.rejection;
  }
}

}  // namespace rk::codec
