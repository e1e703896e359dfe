#pragma once

#include <string_view>
#include <vector>

#include "server/http/exchange.hpp"

namespace rk {

class Router {
 public:
  // A "*" in the pattern stands for one path segment.
  void add(std::string_view method, std::string_view pattern, HttpHandler handler);

  // Returns false, without responding, when no route has the request's path.
  bool route(const HttpRequest& request, const Respond& respond) const;

 private:
  struct Route {
    std::string_view method;
    std::vector<std::string_view> pattern;
    HttpHandler handler;
  };

  std::vector<Route> routes_;
};

}  // namespace rk
