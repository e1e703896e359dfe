#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/table/actor.hpp"
#include "core/table/command_result.hpp"
#include "core/types/shared.hpp"

namespace rk {

struct Receipt {
  CommandId id;
  std::optional<Shared<CommandResult>> result;
  RK_FIELDS(Receipt, id, result)
};

// One sender's newest commands, so that one sent again gets its first answer and is applied once.
struct ReceiptRing {
  std::vector<Receipt> ring;
  std::vector<std::uint32_t> fingerprints;  // of the ring's ids; a search reads only these
  std::uint32_t oldest = 0;
  RK_FIELDS(ReceiptRing, ring, fingerprints, oldest)
};

// Each sender has its own, so a phone that slept through a fight still finds its receipt.
struct Receipts {
  std::map<std::string, ReceiptRing> senders;  // by seat id, or else by role
  RK_FIELDS(Receipts, senders)

  const Receipt* find(const Actor& sender, const CommandId& id) const;
  void add(const Actor& sender, Receipt receipt);
  void forget(const SeatId& seat) { senders.erase(seat.text); }
};

}  // namespace rk
