#include "server/http/origins.hpp"

#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>

namespace rk {

Result<void> Origins::admit(const HttpRequest& request) const {
  const auto is_it = [&](const std::string& origin) {
    return boost::iequals(origin, request.origin);
  };
  const bool is_own = is_it("http://" + request.host) || is_it("https://" + request.host);
  if (request.origin.empty() || is_own || std::ranges::any_of(named_, is_it)) return {};
  return reject(Code::forbidden,
                "Pages of another origin may not call this server, unless --public-url or "
                "--allow-origin names it");
}

void allow_origin(HttpResponse& response, const std::string& origin) {
  if (origin.empty()) return;
  response.headers.emplace_back("Access-Control-Allow-Origin", origin);
  response.headers.emplace_back("Access-Control-Expose-Headers", "ETag");
}

HttpResponse preflight_response() {
  return {.status = 204,
          .headers = {{"Access-Control-Allow-Methods", "GET, POST, PUT, PATCH, DELETE"},
                      {"Access-Control-Allow-Headers", "Authorization, Content-Type, If-Match"},
                      {"Access-Control-Max-Age", "600"}}};
}

}  // namespace rk
