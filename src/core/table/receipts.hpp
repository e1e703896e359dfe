#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/table/actor.hpp"
#include "core/table/command_result.hpp"
#include "core/types/shared.hpp"

namespace rk {

struct Receipt {
  std::string key;
  std::optional<Shared<CommandResult>> result;
  RK_FIELDS(Receipt, key, result)
};

// The newest commands, so that one sent again gets its first answer and is applied once.
struct Receipts {
  std::vector<Receipt> ring;
  std::vector<std::uint32_t> fingerprints;  // of the ring's keys; a search reads only these
  std::uint32_t oldest = 0;
  RK_FIELDS(Receipts, ring, fingerprints, oldest)

  // Command ids are the sender's own, so two senders may use the same one.
  static std::string key_of(const Actor& actor, const CommandId& id);

  const Receipt* find(const std::string& key) const;
  void add(Receipt receipt);
};

}  // namespace rk
