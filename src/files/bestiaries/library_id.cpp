#include <fmt/core.h>

#include <cstdint>

#include "files/bestiaries/imported.hpp"
#include "files/text/words.hpp"

namespace rk {

// Tables store these ids, so the hash (FNV-1a) must never change.
CreatureId library_id(const std::string& name, const std::string& source) {
  using namespace importers;
  constexpr std::size_t readable_chars = 32;
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const char byte : folded(name) + '\n' + folded(source)) {
    hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
  }
  return {fmt::format("lib-{}-{:016x}", squashed(folded(name)).substr(0, readable_chars), hash)};
}

}  // namespace rk
