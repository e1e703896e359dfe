#pragma once

#include <boost/describe/class.hpp>
#include <boost/describe/enum.hpp>
#include <string_view>

// Lists a struct's members, in order. The list gives reading, writing, patching, the schema and
// equality. The structured binding stops the build when a member is left out.
// NOLINTBEGIN(bugprone-macro-parentheses): a type name can't stand in parentheses.
#define RK_FIELDS(Type, ...)                                                                  \
  static constexpr std::string_view type_name = #Type;                                        \
  bool operator==(const Type&) const = default;                                               \
  void every_member_is_listed() const { [[maybe_unused]] const auto& [__VA_ARGS__] = *this; } \
  BOOST_DESCRIBE_CLASS(Type, (), (__VA_ARGS__), (), ())

#define RK_NO_FIELDS(Type)                                                      \
  static constexpr std::string_view type_name = #Type;                          \
  bool operator==(const Type&) const = default;                                 \
  void every_member_is_listed() const { static_assert(std::is_empty_v<Type>); } \
  BOOST_DESCRIBE_CLASS(Type, (), (), (), ())

// Defines an enum whose enumerators are spelled outside the program as they are here.
#define RK_ENUM(Type, ...)                                        \
  BOOST_DEFINE_FIXED_ENUM_CLASS(Type, unsigned char, __VA_ARGS__) \
  constexpr std::string_view enum_type_name(Type /*unused*/) { return #Type; }
// NOLINTEND(bugprone-macro-parentheses)
