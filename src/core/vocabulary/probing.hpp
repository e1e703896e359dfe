#pragma once

#include <boost/describe/members.hpp>
#include <boost/mp11/algorithm.hpp>

#include "core/vocabulary/effect_rules.hpp"

namespace rk {

// Whether any rule within `value` hangs on another creature's hit points, size or type. A player
// who wrote such a rule could read those secrets off their own rolls.
template <class T>
bool probes_others(const T& value) {
  if constexpr (std::same_as<T, Requirement>) {
    return value.other_up_to || !value.other_is.empty() || !value.other_is_not.empty() ||
           value.other_hp_at_most || value.other_hp_above || value.other_is_wounded ||
           !value.other_has.empty();
  } else if constexpr (requires { value.has_value(); }) {
    return value && probes_others(*value);
  } else if constexpr (requires { value.is(value); }) {
    return probes_others(*value);
  } else if constexpr (requires { value.front().every_member_is_listed(); }) {
    return std::ranges::any_of(value, [](const auto& each) { return probes_others(each); });
  } else if constexpr (requires { value.every_member_is_listed(); }) {
    bool probes = false;
    boost::mp11::mp_for_each<boost::describe::describe_members<T, boost::describe::mod_public>>(
        [&](auto member) { probes = probes || probes_others(value.*member.pointer); });
    return probes;
  } else {
    return false;
  }
}

}  // namespace rk
