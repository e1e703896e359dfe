#pragma once

#include <fmt/core.h>

#include <boost/system/result.hpp>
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
  RK_FIELDS(Rejection, code, message)
};

template <class T>
using Result = boost::system::result<T, Rejection>;

template <class... Args>
Rejection reject(Code code, fmt::format_string<Args...> message, Args&&... args) {
  return {code, fmt::format(message, std::forward<Args>(args)...)};
}

}  // namespace rk
