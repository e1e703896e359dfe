#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "server/access/credential.hpp"

namespace rk {

// A token is "<role>.<generation or seat>.<signature>", signed for one table. None is stored, so
// links can be shown again, and a table's log holds no credentials.
class Tokens {
 public:
  // Without a host key, one is derived from the secret.
  Tokens(std::string secret, const std::optional<std::string>& host_key);

  const std::string& host_key() const { return host_key_; }
  bool is_host_key(std::string_view token) const;

  std::string for_link(const TableId& table, const Lobby& lobby, Link link) const;
  std::string for_seat(const TableId& table, const SeatId& seat) const;

  std::string for_seat_request(const TableId& table, std::string_view id) const;
  std::optional<Credential> verify(const TableId& table, std::string_view token) const;

 private:
  std::string signed_for(const TableId& table, std::string_view claim) const;
  std::string signature(std::string_view message) const;

  std::string secret_;
  std::string host_key_;
};

}  // namespace rk
