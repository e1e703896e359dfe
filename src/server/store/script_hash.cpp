#include <fmt/format.h>
#include <openssl/sha.h>

#include <array>

#include "protocol/stored/embedded.hpp"
#include "server/store/redis.hpp"

namespace rk {

std::string script_hash(std::string_view file) {
  const auto* script = find_file(embedded_scripts(), file);
  if (script == nullptr) throw std::logic_error(fmt::format("There is no script {}", file));
  std::array<unsigned char, SHA_DIGEST_LENGTH> digest{};
  ::SHA1(reinterpret_cast<const unsigned char*>(script->bytes.data()), script->bytes.size(),
         digest.data());
  return fmt::format("{:02x}", fmt::join(digest, ""));
}

}  // namespace rk
