#pragma once

#include <array>
#include <string>
#include <vector>

#include "core/types/rejection.hpp"

namespace rk {

// As IPv6, with an IPv4 address mapped into it.
using IpAddress = std::array<unsigned char, 16>;

// Who shares a limit: one IPv4 address, or one IPv6 /64, which is what a home is given.
std::string address_key(const IpAddress& address);

// The proxies that the operator names. Only they are believed about who a request is from.
class Proxies {
 public:
  // Takes an address, or a range such as 10.0.0.0/8.
  Result<void> trust(const std::string& range);

  bool includes(const IpAddress& address) const;

  // A client can write what it likes into X-Forwarded-For, so it is read from the right, and only
  // as far as trusted proxies wrote it.
  IpAddress client_behind(IpAddress peer, std::string_view forwarded_for) const;

 private:
  struct Range {
    IpAddress first{};
    std::size_t prefix_bits = 0;
  };

  std::vector<Range> ranges_;
};

}  // namespace rk
