#include "core/log/receipts.hpp"

#include <algorithm>

#include "core/limits.hpp"
#include "core/types/enum_names.hpp"

namespace rk {
namespace {

// FNV-1a, since fingerprints go into snapshots and std::hash may change between builds.
std::uint32_t fingerprint(const CommandId& id) {
  std::uint32_t hash = 2'166'136'261U;
  for (const char byte : id.text) hash = (hash ^ static_cast<unsigned char>(byte)) * 16'777'619U;
  return hash;
}

std::string key_of(const Actor& sender) {
  return sender.seat_id ? sender.seat_id->text : std::string(name_of(sender.role));
}

}  // namespace

const Receipt* Receipts::find(const Actor& sender, const CommandId& id) const {
  const auto own = senders.find(key_of(sender));
  if (own == senders.end()) return nullptr;
  const auto& [ring, fingerprints, oldest] = own->second;
  const auto wanted = fingerprint(id);
  const auto count = std::min(ring.size(), fingerprints.size());
  for (std::size_t slot = 0; slot < count; ++slot) {
    if (fingerprints[slot] == wanted && ring[slot].id == id) return &ring[slot];
  }
  return nullptr;
}

void Receipts::add(const Actor& sender, Receipt receipt) {
  auto& [ring, fingerprints, oldest] = senders[key_of(sender)];
  std::size_t slot = ring.size();
  if (slot < limits::receipts) {
    ring.emplace_back();
  } else {
    slot = oldest % ring.size();
    oldest = static_cast<std::uint32_t>(slot + 1);
  }
  fingerprints.resize(ring.size());
  fingerprints[slot] = fingerprint(receipt.id);
  ring[slot] = std::move(receipt);
}

}  // namespace rk
