#include "server/access/tokens.hpp"

#include <sodium.h>

#include <array>
#include <charconv>

#include "server/access/randomness.hpp"

namespace rk {
namespace {

// Indexed by Link.
constexpr std::array link_letters{'d', 's', 'i'};
constexpr std::array link_roles{Role::dm, Role::spectator, Role::guest};
constexpr char seat_letter = 'p';

const unsigned char* bytes_of(std::string_view text) {
  return reinterpret_cast<const unsigned char*>(text.data());
}

}  // namespace

Tokens::Tokens(std::string secret, const std::optional<std::string>& host_key)
    : secret_(std::move(secret)), host_key_(host_key.value_or(signature("host"))) {}

bool Tokens::is_host_key(std::string_view token) const { return same_secret(token, host_key_); }

std::string Tokens::for_link(const TableId& table, const Lobby& lobby, Link link) const {
  const char letter = link_letters.at(static_cast<std::size_t>(link));
  return signed_for(table, fmt::format("{}.{}", letter, lobby.generation_of(link)));
}

std::string Tokens::for_seat(const TableId& table, const SeatId& seat) const {
  return signed_for(table, fmt::format("{}.{}", seat_letter, seat.text));
}

std::string Tokens::for_seat_request(const TableId& table, std::string_view id) const {
  return signature(fmt::format("seat request {} {} {}", table.text.size(), table.text, id));
}

std::optional<Credential> Tokens::verify(const TableId& table, std::string_view token) const {
  const auto claim = token.substr(0, token.rfind('.'));
  if (claim.size() < 3 || !same_secret(token, signed_for(table, claim))) return std::nullopt;

  const auto subject = claim.substr(2);
  if (claim.front() == seat_letter) {
    return Credential{.actor = {Role::player, SeatId{std::string(subject)}}};
  }
  int generation = 0;
  std::from_chars(subject.data(), subject.data() + subject.size(), generation);
  for (std::size_t link = 0; link < link_letters.size(); ++link) {
    if (claim.front() == link_letters.at(link))
      return Credential{{link_roles.at(link)}, generation};
  }
  return std::nullopt;
}

std::string Tokens::signed_for(const TableId& table, std::string_view claim) const {
  const auto message = fmt::format("table {} {} {}", table.text.size(), table.text, claim);
  return fmt::format("{}.{}", claim, signature(message));
}

// HMAC-SHA-256 cut to 144 bits, which keeps the QR codes coarse enough to scan across a table.
std::string Tokens::signature(std::string_view message) const {
  constexpr std::size_t kept_bytes = 18;
  constexpr int base64url = sodium_base64_VARIANT_URLSAFE_NO_PADDING;
  crypto_auth_hmacsha256_state state;
  std::array<unsigned char, crypto_auth_hmacsha256_BYTES> mac{};
  crypto_auth_hmacsha256_init(&state, bytes_of(secret_), secret_.size());
  crypto_auth_hmacsha256_update(&state, bytes_of(message), message.size());
  crypto_auth_hmacsha256_final(&state, mac.data());

  std::array<char, kept_bytes * 2> text{};
  return sodium_bin2base64(text.data(), text.size(), mac.data(), kept_bytes, base64url);
}

}  // namespace rk
