#include "server/routes/base_url.hpp"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>

#include <algorithm>
#include <array>

namespace rk {
namespace {

bool starts_with_any(std::string_view text, std::initializer_list<std::string_view> starts) {
  return std::ranges::any_of(starts,
                             [&](std::string_view start) { return text.starts_with(start); });
}

bool is_this_machine_only(std::string_view host) {
  return host.empty() || host == "::1" || host == "localhost" ||
         starts_with_any(host, {"localhost:", "127.", "0.0.0.0", "[::1]", "[::]"});
}

// Lower is likelier to be the network that the players' phones are on.
int rank_of(std::string_view interface, std::string_view address) {
  if (address.starts_with("169.254.")) return 3;
  if (starts_with_any(interface,
                      {"docker", "br-", "veth", "virbr", "vmnet", "tun", "wg", "tailscale"}))
    return 2;
  return address.starts_with("192.168.") ? 0 : 1;
}

// Read afresh each time, since a laptop changes networks. It sends nothing.
std::optional<std::string> lan_address() {
  ifaddrs* first = nullptr;
  if (::getifaddrs(&first) != 0) return std::nullopt;
  const std::unique_ptr<ifaddrs, decltype(&::freeifaddrs)> owner(first, &::freeifaddrs);

  std::vector<std::pair<int, std::string>> candidates;
  for (const auto* each = first; each != nullptr; each = each->ifa_next) {
    const bool is_up =
        (each->ifa_flags & IFF_RUNNING) != 0 && (each->ifa_flags & IFF_LOOPBACK) == 0;
    if (!is_up || each->ifa_addr == nullptr || each->ifa_addr->sa_family != AF_INET) continue;
    std::array<char, INET_ADDRSTRLEN> text{};
    ::inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(each->ifa_addr)->sin_addr,
                text.data(), text.size());
    candidates.emplace_back(rank_of(each->ifa_name, text.data()), text.data());
  }
  if (candidates.empty()) return std::nullopt;
  return std::ranges::min(candidates).second;
}

}  // namespace

std::string BaseUrl::local() const {
  return with_host(listens_everywhere() ? "localhost" : listening_.host);
}

std::optional<std::string> BaseUrl::shared() const {
  if (public_url_) return public_url_;
  const auto address = listens_everywhere() ? lan_address() : listening_.host;
  if (!address || is_this_machine_only(*address)) return std::nullopt;
  return with_host(*address);
}

std::string BaseUrl::for_request(const std::string& host) const {
  if (!public_url_ && !is_this_machine_only(host)) return "http://" + host;
  return shared().value_or(local());
}

std::string BaseUrl::with_host(const std::string& host) const {
  const bool is_ipv6 = host.find(':') != std::string::npos;
  return fmt::format("http://{}:{}", is_ipv6 ? "[" + host + "]" : host, listening_.port);
}

}  // namespace rk
