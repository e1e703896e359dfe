#include "server/store/redis_address.hpp"

#include <boost/url/parse.hpp>

namespace rk {

Result<RedisAddress> parse_redis_url(std::string_view text) {
  const auto url = boost::urls::parse_uri(text);
  const bool is_unix = url && url->scheme() == "unix" && !url->path().empty();
  const bool is_tcp = url && url->scheme() == "redis" && !url->host().empty();
  if (!is_unix && !is_tcp) {
    return reject(Code::invalid_argument,
                  "must look like redis://[user:password@]host[:port][/database] or unix:///path");
  }
  RedisAddress address{.user = url->user(), .password = url->password()};
  if (is_unix) {
    address.unix_socket = url->path();
    return address;
  }
  address.host = url->host_address();
  if (!url->port().empty()) address.port = url->port();
  if (url->path().size() > 1) address.database = url->path().substr(1);
  if (address.database.find_first_not_of("0123456789") != std::string::npos) {
    return reject(Code::invalid_argument, "must give the database as a number");
  }
  return address;
}

}  // namespace rk
