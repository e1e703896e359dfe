#include "files/characters/loose_fields.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "files/text/loose_text.hpp"
#include "protocol/codec/input.hpp"

namespace rk::characters {
namespace {

std::optional<double> number_in(const Json& value) {
  if (value.is_number()) return value.get<double>();
  if (!value.is_string()) return std::nullopt;
  auto text = codec::trimmed(*if_text(value));
  if (text.starts_with('+')) text.remove_prefix(1);
  int number = 0;
  const auto [stop, error] = std::from_chars(text.begin(), text.end(), number);
  if (error != std::errc() || stop != text.end()) return std::nullopt;
  return number;
}

}  // namespace

Result<Json> parse_loosely(std::string_view bytes) {
  const auto text = decode_loose_text(bytes);
  if (!text) return text.error();
  auto value = parse_loose_json(*text);
  if (!value) return value.error();
  if (!value->is_object()) {
    return reject(Code::invalid_argument, "the file must hold one character, as a JSON object");
  }
  return value;
}

Json& field_in(Json& object, FieldNames names) {
  const auto keys = LooseFields(object).keys_for(names);
  return object[keys.empty() ? std::string(*names.begin()) : keys.front()];
}

LooseFields::LooseFields(Json fields) : rest_(std::move(fields)) {
  for (const auto& entry : rest_.items()) keys_.emplace_back(Spelling(entry.key()), entry.key());
}

std::vector<std::string> LooseFields::keys_for(FieldNames names) const {
  std::vector<std::string> found;
  for (const auto name : names) {
    const Spelling wanted(name);
    for (const auto& [spelling, key] : keys_) {
      if (spelling == wanted && rest_.contains(key)) found.push_back(key);
      if (found.size() > 1) return found;
    }
    if (!found.empty()) break;
  }
  return found;
}

std::optional<Json> LooseFields::take(FieldNames names) {
  const auto keys = keys_for(names);
  if (keys.empty()) return std::nullopt;
  if (keys.size() > 1) {
    fail(*names.begin(),
         fmt::format("is given twice, as {} and {}", json_string(keys[0]), json_string(keys[1])));
  }
  std::optional<Json> value;
  if (auto& found = rest_.at(keys.front()); !found.is_null()) value.emplace(std::move(found));
  rest_.erase(keys.front());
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
  return *if_text(*value);
}

Json LooseFields::take_list(FieldNames names) {
  auto value = take(names);
  if (value && value->is_array()) return std::move(*value);
  if (value && !value->is_string()) fail(*names.begin(), "must be a list");
  auto items = Json::array();
  if (value && !if_text(*value)->empty()) items.push_back(std::move(*value));
  return items;
}

LooseFields LooseFields::take_object(FieldNames names) {
  auto value = take(names);
  if (value && !value->is_object()) fail(*names.begin(), "must be an object");
  LooseFields inner(value ? std::move(*value) : Json::object());
  inner.path_ = fmt::format("{}{}.", path_, *names.begin());
  return inner;
}

void LooseFields::keep(std::string_view name, const LooseFields& inner) {
  if (!inner.rest_.empty()) rest_[std::string(name)] = inner.rest_;
}

void LooseFields::keep(std::string_view name, Json value) {
  if (value != Json::array()) rest_[std::string(name)] = std::move(value);
}

void LooseFields::fail(std::string_view name, std::string_view problem) const {
  throw codec::InputError(invalid(path_ + std::string(name), "{}", problem));
}

}  // namespace rk::characters
