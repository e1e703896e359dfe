#include "server/http/router.hpp"

#include <algorithm>

namespace rk {

void Router::add(std::string_view method, std::string_view pattern, HttpHandler handler) {
  auto& added = routes_.emplace_back(Route{.method = method, .handler = std::move(handler)});
  while (!pattern.empty()) {
    pattern.remove_prefix(1);
    pattern.remove_prefix(added.pattern.emplace_back(pattern.substr(0, pattern.find('/'))).size());
  }
}

bool Router::route(const HttpRequest& request, const Respond& respond) const {
  const auto fits = [](std::string_view wanted, const std::string& segment) {
    return wanted == "*" || wanted == segment;
  };
  std::string allowed;
  for (const auto& [method, pattern, handler] : routes_) {
    if (!std::ranges::equal(pattern, request.path, fits)) continue;
    if (method == request.method) {
      handler(request, respond);
      return true;
    }
    allowed.append(allowed.empty() ? "" : ", ").append(method);
  }
  if (allowed.empty()) return false;
  auto response =
      error_response(405, reject(Code::invalid_argument, "This route takes {}", allowed));
  response.headers.emplace_back("Allow", allowed);
  respond(std::move(response));
  return true;
}

}  // namespace rk
