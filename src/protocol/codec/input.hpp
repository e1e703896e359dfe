#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

#include "core/types/rejection.hpp"
#include "protocol/codec/json.hpp"
#include "protocol/codec/shapes.hpp"
#include "protocol/codec/text_limits.hpp"

namespace rk::codec {

// Thrown by Input, and caught by with_parsed.
class InputError : public std::runtime_error {
 public:
  explicit InputError(Rejection why) : std::runtime_error(why.message), rejection(std::move(why)) {}

  Rejection rejection;
};

// One parsed JSON value and the way to it. Each accessor returns exactly what was asked for, or
// throws an InputError that names the field. It must not outlive the Input it came from.
class Input {
 public:
  Input(const Json& value, Dialect dialect) : value_(&value), dialect_(dialect) {}

  Dialect dialect() const { return dialect_; }
  bool is_null() const;

  bool boolean() const;
  std::int64_t integer(std::int64_t min, std::int64_t max) const;
  std::string_view any_text() const;
  std::string_view id_text() const;

  // Trimmed and without control characters. One line may not be empty.
  std::string_view typed_text(std::size_t max_chars, Lines lines) const;

  // What was stored stays as it is. What is sent loses its invisible characters.
  std::string line(std::size_t max_chars) const;

  // The index of the text among `names`.
  std::size_t choice(std::span<const std::string_view> names) const;

  void for_each_item(std::size_t max_items, const std::function<void(const Input&)>& visit) const;
  void for_each_entry(const std::function<void(const Input& key, const Input& value)>& visit) const;

  std::optional<Input> field(std::string_view key) const;
  void allow_only(std::span<const std::string_view> keys, bool and_type) const;

  // Errors below this value name their fields from here: "amount", not "command.amount".
  Input as_root() const { return {*value_, dialect_}; }

  [[noreturn]] void fail(std::string_view problem) const;
  [[noreturn]] void fail_for_missing(std::string_view key) const;

 private:
  Input child(const Json& value, std::string_view key, std::size_t index) const;
  std::string path() const;
  std::string path_to(std::string_view key) const;

  const Json* value_;
  Dialect dialect_;
  const Input* parent_ = nullptr;
  std::string_view key_;  // empty for an item of a list
  std::size_t index_ = 0;
};

// Parses the text and hands it to `read`. Malformed JSON and an InputError become a rejection.
// `upgrade` may first bring the JSON of an older format up to date.
Result<void> with_parsed(std::string_view json, Dialect dialect,
                         const std::function<void(const Input&)>& read,
                         const std::function<void(Json&)>& upgrade = {});

}  // namespace rk::codec
