#include "server/http/router.hpp"

#include <algorithm>

namespace rk {

void Router::add(std::string_view method, std::string_view pattern, HttpHandler handler,
                 Gate gate) {
  auto& added = routes_.emplace_back(
      Route{.method = method, .handler = std::move(handler), .gate = std::move(gate)});
  while (!pattern.empty()) {
    pattern.remove_prefix(1);
    pattern.remove_prefix(added.pattern.emplace_back(pattern.substr(0, pattern.find('/'))).size());
  }
}

bool Router::Route::has_path_of(const HttpRequest& request) const {
  return std::ranges::equal(pattern, request.path,
                            [](std::string_view wanted, const std::string& segment) {
                              return wanted == "*" || wanted == segment;
                            });
}

const Router::Route* Router::find(const HttpRequest& request) const {
  const auto found = std::ranges::find_if(routes_, [&](const Route& each) {
    return each.method == request.method && each.has_path_of(request);
  });
  return found == routes_.end() ? nullptr : &*found;
}

Result<Allowance> Router::allowance_for(const HttpRequest& request) const {
  const auto* found = find(request);
  return found && found->gate ? found->gate(request) : Allowance{};
}

void Router::route(const HttpRequest& request, const Respond& respond) const {
  if (const auto* found = find(request)) return found->handler(request, respond);
  std::string allowed;
  for (const auto& each : routes_) {
    if (each.has_path_of(request)) allowed.append(allowed.empty() ? "" : ", ").append(each.method);
  }
  if (allowed.empty()) return otherwise_(request, respond);
  auto response =
      error_response(405, reject(Code::invalid_argument, "This route takes {}", allowed));
  response.headers.emplace_back("Allow", allowed);
  respond(std::move(response));
}

}  // namespace rk
