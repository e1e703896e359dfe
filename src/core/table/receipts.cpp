#include "core/table/receipts.hpp"

#include <algorithm>

#include "core/limits.hpp"
#include "core/types/enum_names.hpp"

namespace rk {
namespace {

// FNV-1a, since fingerprints go into snapshots and std::hash may change between builds.
std::uint32_t fingerprint(const std::string& key) {
  std::uint32_t hash = 2'166'136'261U;
  for (const char byte : key) hash = (hash ^ static_cast<unsigned char>(byte)) * 16'777'619U;
  return hash;
}

}  // namespace

std::string Receipts::key_of(const Actor& actor, const CommandId& id) {
  return (actor.seat_id ? actor.seat_id->text : std::string(name_of(actor.role))) + ':' + id.text;
}

const Receipt* Receipts::find(const std::string& key) const {
  const auto wanted = fingerprint(key);
  const auto count = std::min(ring.size(), fingerprints.size());
  for (std::size_t slot = 0; slot < count; ++slot) {
    if (fingerprints[slot] == wanted && ring[slot].key == key) return &ring[slot];
  }
  return nullptr;
}

void Receipts::add(Receipt receipt) {
  std::size_t slot = ring.size();
  if (slot < limits::receipts) {
    ring.emplace_back();
  } else {
    slot = oldest % ring.size();
    oldest = static_cast<std::uint32_t>(slot + 1);
  }
  fingerprints.resize(ring.size());
  fingerprints[slot] = fingerprint(receipt.key);
  ring[slot] = std::move(receipt);
}

}  // namespace rk
