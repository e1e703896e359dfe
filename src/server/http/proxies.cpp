#include "server/http/proxies.hpp"

#include <arpa/inet.h>

#include <algorithm>
#include <boost/algorithm/string/trim.hpp>
#include <charconv>
#include <optional>

namespace rk {
namespace {

constexpr std::size_t address_bits = 128;
constexpr std::size_t ipv4_prefix_bits = 96;
constexpr IpAddress ipv4_prefix{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xff, 0xff};

std::optional<IpAddress> parse_ip(const std::string& text) {
  auto address = ipv4_prefix;
  if (::inet_pton(AF_INET, text.c_str(), &address.at(ipv4_prefix_bits / 8)) == 1) return address;
  if (::inet_pton(AF_INET6, text.c_str(), address.data()) == 1) return address;
  return std::nullopt;
}

IpAddress first_bits(IpAddress address, std::size_t bits) {
  for (auto& byte : address) {
    const auto kept = std::min<std::size_t>(bits, 8);
    byte &= static_cast<unsigned char>(0xff00U >> kept);
    bits -= kept;
  }
  return address;
}

}  // namespace

std::string address_key(const IpAddress& address) {
  if (first_bits(address, ipv4_prefix_bits) == ipv4_prefix)
    return {address.begin() + ipv4_prefix_bits / 8, address.end()};
  return {address.begin(), address.begin() + 8};
}

Result<void> Proxies::trust(const std::string& range) {
  const auto slash = range.find('/');
  const auto first = parse_ip(range.substr(0, slash));
  const auto mapped_bits = range.find(':') == std::string::npos ? ipv4_prefix_bits : 0;
  auto bits = address_bits - mapped_bits;
  bool is_sound = first.has_value();
  if (slash != std::string::npos) {
    const auto* end = range.data() + range.size();
    const auto [stop, error] = std::from_chars(range.data() + slash + 1, end, bits);
    is_sound =
        is_sound && error == std::errc() && stop == end && bits <= address_bits - mapped_bits;
  }
  if (!is_sound)
    return reject(Code::invalid_argument, "must be an address or a range, such as 10.0.0.0/8");
  ranges_.push_back({first_bits(*first, mapped_bits + bits), mapped_bits + bits});
  return {};
}

bool Proxies::includes(const IpAddress& address) const {
  return std::ranges::any_of(ranges_, [&](const Range& range) {
    return first_bits(address, range.prefix_bits) == range.first;
  });
}

IpAddress Proxies::client_behind(IpAddress peer, std::string_view forwarded_for) const {
  while (includes(peer) && !forwarded_for.empty()) {
    const auto comma = forwarded_for.rfind(',');
    const auto named = parse_ip(boost::trim_copy(std::string(forwarded_for.substr(comma + 1))));
    if (!named) break;
    peer = *named;
    forwarded_for = forwarded_for.substr(0, comma == std::string_view::npos ? 0 : comma);
  }
  return peer;
}

}  // namespace rk
