#include "fuzz/json_mutator.hpp"
#include "protocol/codec/write.hpp"
#include "protocol/wire/wire.hpp"

// NOLINTBEGIN(readability-identifier-naming)
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t room, unsigned seed) {
  return rk::fuzz::mutate_json(data, size, room, seed);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using rk::fuzz::require;
  using rk::message::ClientMessage;
  const auto text = rk::fuzz::text_of(data, size);
  const auto message = rk::wire::decode<ClientMessage>(text);
  if (message) {
    const auto again = rk::wire::decode<ClientMessage>(rk::codec::to_json(*message));
    require(again && *again == *message, "a message reads back the same");
    return 0;
  }
  require(!message.error().message.empty(), "a refusal says why");
  const rk::message::ServerMessage reply =
      rk::message::reject_for(rk::wire::salvage_id(text), message.error());
  require(rk::parse_json(rk::wire::encode(reply)).has_value(),
          "a refusal is JSON in UTF-8, whatever it quotes");
  return 0;
}
// NOLINTEND(readability-identifier-naming)
