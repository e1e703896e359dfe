#pragma once

#include <array>
#include <boost/describe/members.hpp>
#include <deque>
#include <map>
#include <optional>
#include <string_view>
#include <variant>
#include <vector>

#include "core/dice/dice_text.hpp"
#include "core/types/bounded.hpp"
#include "core/types/enum_names.hpp"
#include "core/types/ids.hpp"
#include "core/types/shared.hpp"

// How C++ types map onto JSON. Reading, writing, patching and the schema all go by these.
namespace rk::codec {

// On the wire every field is spelled out. In storage, an empty list or map and `false` are left
// out, which is also how a commit from before a field existed reads.
enum class Dialect : unsigned char { wire, stored };

template <class T, template <class...> class Template>
inline constexpr bool is_a = false;

template <template <class...> class Template, class... Args>
inline constexpr bool is_a<Template<Args...>, Template> = true;

template <class T>
concept Record = requires(const T& value) {
  value.every_member_is_listed();
};

template <class... Each>
std::variant<Each...> variant_base(const std::variant<Each...>&);

// One of several records, told apart by a "type" key.
template <class T>
concept Union = requires(const T& value) {
  variant_base(value);
};

template <class T>
using AlternativesOf = decltype(variant_base(std::declval<T>()));

template <class T>
concept Sequence = is_a<T, std::deque> || std::derived_from<T, std::vector<typename T::value_type>>;

template <class T>
concept Omittable = std::same_as<T, bool> || Sequence<T> || is_a<T, std::map>;

template <class T>
inline constexpr bool is_list = false;

template <class T, std::size_t MaxItems>
inline constexpr bool is_list<List<T, MaxItems>> = true;

template <class T>
constexpr bool may_be_absent(Dialect dialect) {
  return is_a<T, std::optional> || is_list<T> || (Omittable<T> && dialect == Dialect::stored);
}

template <class T>
constexpr std::string_view tag_of() {
  if constexpr (requires { T::tag; }) {
    return T::tag;
  } else {
    return T::type_name;
  }
}

// A member's name in camelCase, held as `"name":` so that a writer can copy it whole.
class Key {
 public:
  constexpr explicit Key(std::string_view member) {
    text_.at(size_++) = '"';
    bool starts_word = false;
    for (const char letter : member) {
      const bool raise = starts_word && letter >= 'a' && letter <= 'z';
      if (letter != '_') text_.at(size_++) = raise ? static_cast<char>(letter - 'a' + 'A') : letter;
      starts_word = letter == '_';
    }
    text_.at(size_++) = '"';
    text_.at(size_++) = ':';
  }

  constexpr std::string_view name() const { return {text_.data() + 1, size_ - 3}; }
  constexpr std::string_view quoted() const { return {text_.data(), size_}; }

 private:
  std::array<char, 40> text_{};
  std::size_t size_ = 0;
};

template <class Member>
inline constexpr Key key_of{Member::name};

template <class T>
using MembersOf = boost::describe::describe_members<T, boost::describe::mod_public>;

template <Record T>
inline constexpr auto field_names =
    []<template <class...> class Each, class... Member>(Each<Member...> /*unused*/) {
      return std::array<std::string_view, sizeof...(Member)>{key_of<Member>.name()...};
    }(MembersOf<T>{});

// Calls visit(key, pointer to member) for each field, in order.
template <Record T, class Visit>
void for_each_field(Visit&& visit) {
  [&]<template <class...> class Each, class... Member>(Each<Member...> /*unused*/) {
    (visit(key_of<Member>, Member::pointer), ...);
  }(MembersOf<T>{});
}

}  // namespace rk::codec
