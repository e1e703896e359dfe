#pragma once

#include <string_view>
#include <vector>

#include "server/http/exchange.hpp"

namespace rk {

class Router {
 public:
  // Sees a request's headers before its body is read, so that strangers can't send large ones.
  using Gate = std::function<Result<Allowance>(const HttpRequest&)>;

  // `otherwise` answers for the paths that no route has.
  explicit Router(HttpHandler otherwise) : otherwise_(std::move(otherwise)) {}

  // A "*" in the pattern stands for one path segment.
  void add(std::string_view method, std::string_view pattern, HttpHandler handler, Gate gate = {});

  Result<Allowance> allowance_for(const HttpRequest& request) const;

  // For a request that `allowance_for` has let in.
  void route(const HttpRequest& request, const Respond& respond) const;

 private:
  struct Route {
    std::string_view method;
    std::vector<std::string_view> pattern;
    HttpHandler handler;
    Gate gate;

    bool has_path_of(const HttpRequest& request) const;
  };

  const Route* find(const HttpRequest& request) const;

  std::vector<Route> routes_;
  HttpHandler otherwise_;
};

}  // namespace rk
