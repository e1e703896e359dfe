#pragma once

#include <fmt/core.h>

#include <boost/system/result.hpp>
#include <optional>
#include <string>

#include "core/types/fields.hpp"

namespace rk {

// The last two are for HTTP alone: a bad token, and a request that may yet take effect.
RK_ENUM(Code, invalid_argument, not_found, forbidden, conflict, limit_exceeded, rate_limited,
        unavailable, unauthorized, unconfirmed)

// Why nothing was done, in words for the person who asked.
struct Rejection {
  Code code = Code::invalid_argument;
  std::string message;
  std::optional<std::string> field;  // the path of the one at fault: "character.abilities.STR"
  RK_FIELDS(Rejection, code, message, field)

  Rejection about(std::string path) const { return {code, message, std::move(path)}; }

  // For a fault in a value that was checked by itself, and is the field `parent` of a larger one.
  Rejection within(const std::string& parent) const {
    return about(field ? parent + "." + *field : parent);
  }
};

// Dropping one doesn't compile.
template <class T>
struct [[nodiscard]] Result : boost::system::result<T, Rejection> {
  using boost::system::result<T, Rejection>::result;
};

template <class... Args>
Rejection reject(Code code, fmt::format_string<Args...> message, Args&&... args) {
  return {code, fmt::format(message, std::forward<Args>(args)...)};
}

// The message starts with the field's path, so that a screen can put its own label there.
template <class... Args>
Rejection invalid(const std::string& field, fmt::format_string<Args...> problem, Args&&... args) {
  return {Code::invalid_argument, field + " " + fmt::format(problem, std::forward<Args>(args)...),
          field};
}

}  // namespace rk
