#include "server/store/redis_address.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <boost/algorithm/string/split.hpp>
#include <boost/url/parse.hpp>
#include <charconv>

namespace rk {
namespace {

namespace urls = boost::urls;

struct RedisScheme {
  std::string_view name;
  RedisLayout layout = RedisLayout::single;
  bool is_tls = false;
};

constexpr std::array<RedisScheme, 7> redis_schemes{
    {{"redis", RedisLayout::single, false},
     {"rediss", RedisLayout::single, true},
     {"unix", RedisLayout::single, false},
     {"redis+sentinel", RedisLayout::sentinel, false},
     {"rediss+sentinel", RedisLayout::sentinel, true},
     {"redis+cluster", RedisLayout::cluster, false},
     {"rediss+cluster", RedisLayout::cluster, true}}};

Rejection malformed_url() {
  return reject(Code::invalid_argument,
                "must look like redis://[user:password@]host[:port][/database], or start with "
                "rediss://, unix://, redis+sentinel:// or redis+cluster://");
}

// A list of hosts is no URL, so it is taken out and one plain host is left in its place.
std::string take_hosts(std::string& url) {
  const auto slashes = url.find("://");
  if (slashes == std::string::npos) return "";
  const auto end = std::min(url.find_first_of("/?", slashes + 3), url.size());
  const auto at = url.substr(0, end).rfind('@');
  const auto start = at == std::string::npos ? slashes + 3 : at + 1;
  auto hosts = url.substr(start, end - start);
  url.replace(start, end - start, "host");
  return hosts;
}

Result<void> read_hosts(RedisAddress& address, const std::string& list) {
  std::vector<std::string> hosts;
  boost::split(hosts, list, [](char letter) { return letter == ','; });
  if (address.layout == RedisLayout::single && hosts.size() > 1) {
    return reject(Code::invalid_argument,
                  "may list several hosts only with redis+sentinel:// or redis+cluster://");
  }
  for (const auto& host : hosts) {
    const auto authority = urls::parse_authority(host);
    if (!authority || authority->host_address().empty()) return malformed_url();
    std::string port(authority->port());
    if (port.empty()) port = address.layout == RedisLayout::sentinel ? "26379" : "6379";
    if (std::uint16_t number = 0;
        std::from_chars(port.data(), port.data() + port.size(), number).ec != std::errc()) {
      return reject(Code::invalid_argument, "must give a port up to 65535");
    }
    address.endpoints.push_back({authority->host_address(), port});
  }
  return {};
}

Result<void> read_path(RedisAddress& address, std::string path) {
  path.erase(0, 1);
  if (address.layout == RedisLayout::sentinel) {
    address.primary_name = path.substr(0, path.find('/'));
    path.erase(0, address.primary_name.size() + 1);
    if (address.primary_name.empty()) {
      return reject(Code::invalid_argument,
                    "must name the primary, as in redis+sentinel://host:26379/mymaster");
    }
  }
  address.database = std::move(path);
  return {};
}

Result<void> read_options(RedisAddress& address, const urls::url_view& url) {
  std::vector<std::pair<std::string_view, std::string*>> options{{"db", &address.database}};
  if (auto& tls = address.tls) {
    options.insert(options.end(),
                   {{"ca", &tls->authority}, {"cert", &tls->certificate}, {"key", &tls->key}});
  }
  if (address.layout == RedisLayout::sentinel) {
    options.insert(options.end(), {{"sentinel-user", &address.sentinel_login.user},
                                   {"sentinel-password", &address.sentinel_login.password}});
  }
  for (const auto& given : url.params()) {
    std::vector<std::string_view> others;
    for (const auto& [name, value] : options) {
      if (name == given.key) *value = given.value;
      if (name != given.key) others.push_back(name);
    }
    if (others.size() == options.size()) {
      return reject(Code::invalid_argument, "takes only these options with this scheme: {}",
                    fmt::join(others, ", "));
    }
  }
  return {};
}

Result<void> check_database(const RedisAddress& address) {
  if (address.database.find_first_not_of("0123456789") != std::string::npos) {
    return reject(Code::invalid_argument, "must give the database as a number");
  }
  if (address.layout == RedisLayout::cluster &&
      address.database.find_first_not_of('0') != std::string::npos) {
    return reject(Code::invalid_argument, "can't choose a database, since a Cluster has only one");
  }
  return {};
}

}  // namespace

std::string RedisAddress::place() const {
  std::string places;
  for (const auto& each : endpoints) places.append(places.empty() ? "" : ",").append(each.place());
  return places;
}

Result<RedisAddress> parse_redis_url(std::string_view text) {
  std::string plain(text);
  const auto hosts = take_hosts(plain);
  const auto url = urls::parse_absolute_uri(plain);
  if (!url) return malformed_url();
  const auto* scheme =
      std::ranges::find(redis_schemes, std::string_view(url->scheme()), &RedisScheme::name);
  if (scheme == redis_schemes.end()) return malformed_url();

  RedisAddress address{.layout = scheme->layout, .login = {url->user(), url->password()}};
  if (scheme->is_tls) address.tls.emplace();
  if (scheme->name == "unix") {
    if (!hosts.empty() || url->path().empty()) return malformed_url();
    address.endpoints.push_back({url->path(), ""});
  } else {
    if (const auto read = read_hosts(address, hosts); !read) return read.error();
    if (const auto read = read_path(address, url->path()); !read) return read.error();
  }
  if (const auto read = read_options(address, *url); !read) return read.error();
  if (const auto sound = check_database(address); !sound) return sound.error();
  return address;
}

}  // namespace rk
