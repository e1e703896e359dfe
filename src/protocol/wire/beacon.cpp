#include "protocol/wire/beacon.hpp"

#include "protocol/codec/read.hpp"
#include "protocol/codec/write.hpp"

namespace rk {

std::string encode_beacon(const Beacon& beacon) {
  return codec::to_json(beacon, codec::Dialect::stored);
}

Result<Beacon> decode_beacon(std::string_view json) {
  return codec::from_json<Beacon>(json, codec::Dialect::stored);
}

}  // namespace rk
