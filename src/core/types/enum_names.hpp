#pragma once

#include <array>
#include <boost/describe/enumerators.hpp>
#include <cstddef>
#include <string_view>
#include <type_traits>

namespace rk {

// The names of an RK_ENUM's enumerators, indexed by their values.
template <class Enum>
inline constexpr auto enum_names =
    []<template <class...> class List, class... Each>(List<Each...> /*unused*/) {
      return std::array<std::string_view, sizeof...(Each)>{Each::name...};
    }(boost::describe::describe_enumerators<Enum>{});

template <class Enum>
requires std::is_enum_v<Enum>
constexpr std::string_view name_of(Enum value) {
  return enum_names<Enum>[static_cast<std::size_t>(value)];
}

}  // namespace rk
