#pragma once

#include <string>
#include <vector>

#include "server/http/exchange.hpp"

namespace rk {

// Which web pages may call this server: its own, and those that the operator names.
class Origins {
 public:
  explicit Origins(std::vector<std::string> named) : named_(std::move(named)) {}

  // A request with no Origin isn't from another site's script.
  Result<void> admit(const HttpRequest& request) const;

 private:
  std::vector<std::string> named_;
};

// Lets the script of an admitted origin read the response.
void allow_origin(HttpResponse& response, const std::string& origin);

// The answer to a browser's OPTIONS, which comes before a call from another origin.
HttpResponse preflight_response();

}  // namespace rk
