#pragma once

#include <boost/describe/members.hpp>
#include <boost/mp11/algorithm.hpp>
#include <concepts>
#include <ranges>
#include <string>

namespace rk {

// About its size as JSON.
template <class T>
std::size_t weight_of(const T& value) {
  constexpr std::size_t key_or_figure = 12;
  std::size_t bytes = 0;
  if constexpr (std::derived_from<T, std::string>) {
    bytes = key_or_figure + value.size();
  } else if constexpr (requires { value.has_value(); }) {
    if (value) bytes = weight_of(*value);
  } else if constexpr (std::ranges::range<T>) {
    for (const auto& item : value) bytes += key_or_figure + weight_of(item);
  } else if constexpr (requires { T::type_name; }) {
    using Members = boost::describe::describe_members<T, boost::describe::mod_public>;
    boost::mp11::mp_for_each<Members>(
        [&](auto member) { bytes += weight_of(value.*member.pointer); });
  } else {
    bytes = 2 * key_or_figure;
  }
  return bytes;
}

}  // namespace rk
