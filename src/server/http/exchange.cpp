#include "server/http/exchange.hpp"

#include <charconv>

#include "protocol/wire/wire.hpp"

namespace rk {

Result<std::int64_t> whole_number(std::string_view name, std::string_view text, std::int64_t min,
                                  std::int64_t max) {
  std::int64_t number = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  if (error == std::errc() && end == text.end() && number >= min && number <= max) return number;
  return invalid(std::string(name), "must be a whole number from {} to {}", min, max);
}

Result<bool> HttpRequest::flag(const std::string& name) const {
  const auto given = parameter(name).value_or("false");
  if (given == "true" || given == "false") return given == "true";
  return invalid(std::string(name), "must be true or false");
}

unsigned status_for(Code code) {
  switch (code) {
    case Code::invalid_argument:
      return 400;
    case Code::unauthorized:
      return 401;
    case Code::forbidden:
      return 403;
    case Code::not_found:
      return 404;
    case Code::conflict:
      return 409;
    case Code::limit_exceeded:
      return 422;
    case Code::rate_limited:
      return 429;
    case Code::unavailable:
      return 503;
    case Code::unconfirmed:
      return 504;
  }
  return 500;
}

HttpResponse error_response(const Rejection& why) {
  return error_response(status_for(why.code), why);
}

HttpResponse error_response(unsigned status, const Rejection& why) {
  HttpResponse response{.status = status, .body = wire::encode(why)};
  if (why.code == Code::unauthorized) response.headers.emplace_back("WWW-Authenticate", "Bearer");
  return response;
}

}  // namespace rk
