#pragma once

#include <algorithm>

#include "core/dice/dice_expression.hpp"
#include "protocol/codec/shapes.hpp"
#include "protocol/codec/text_limits.hpp"

namespace rk::codec {

// Tells whether the Reader would take a value back, at a fraction of the cost of trying.
struct Limits {
  template <class T>
  static bool hold(const T& value) {
    if constexpr (Sequence<T>) {
      return hold_for_items(value);
    } else if constexpr (Union<T>) {
      return std::visit([](const auto& each) { return hold(each); }, value);
    } else if constexpr (Record<T>) {
      bool all = true;
      for_each_field<T>([&](const Key& /*key*/, auto member) { all = all && hold(value.*member); });
      return all;
    } else {
      static_assert(std::is_scalar_v<T> || std::same_as<T, std::string>);
      return true;
    }
  }

  template <int Min, int Max>
  static bool hold(const Int<Min, Max>& number) {
    return number >= Min && number <= Max;
  }

  template <std::size_t MaxChars>
  static bool hold(const Text<MaxChars>& text) {
    return !problem_with_text(trimmed(text), MaxChars, Lines::one);
  }

  template <std::size_t MaxChars>
  static bool hold(const Prose<MaxChars>& text) {
    return !problem_with_text(trimmed(text), MaxChars, Lines::many);
  }

  static bool hold(const DiceText& text) {
    return text.size() <= limits::dice_expression_chars && parse_dice(text).has_value();
  }

  template <class Tag>
  static bool hold(const Id<Tag>& id) {
    return !problem_with_id(id.text);
  }

  template <class T, std::size_t MaxItems>
  static bool hold(const List<T, MaxItems>& items) {
    return items.size() <= MaxItems && hold_for_items(items);
  }

  template <class T>
  static bool hold(const Shared<T>& value) {
    return hold(*value);
  }

  template <class T>
  static bool hold(const std::optional<T>& value) {
    return !value || hold(*value);
  }

  template <class K, class V>
  static bool hold(const std::map<K, V>& entries) {
    return std::ranges::all_of(
        entries, [](const auto& entry) { return hold(entry.first) && hold(entry.second); });
  }

 private:
  static bool hold_for_items(const auto& items) {
    return std::ranges::all_of(items, [](const auto& item) { return hold(item); });
  }
};

}  // namespace rk::codec
