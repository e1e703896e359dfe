#include <charconv>

#include "protocol/codec/read.hpp"
#include "protocol/stored/stored.hpp"

namespace rk::stored {
namespace {

template <class T>
Result<T> decode(int known_format, std::string_view bytes) {
  int format = 0;
  const auto [json, error] = std::from_chars(bytes.data(), bytes.data() + bytes.size(), format);
  if (error != std::errc()) return reject(Code::invalid_argument, "it has no format number");
  if (format != known_format) {
    return reject(Code::invalid_argument, "it is in format {}, and this version reads format {}",
                  format, known_format);
  }
  bytes.remove_prefix(static_cast<std::size_t>(json - bytes.data()));
  return codec::from_json<T>(bytes, codec::Dialect::stored);
}

}  // namespace

Result<Commit> decode_commit(std::string_view bytes) {
  return decode<Commit>(commit_format, bytes);
}

Result<Creature> decode_creature(std::string_view json) {
  return codec::from_json<Creature>(json, codec::Dialect::stored);
}

Result<Keyframe> decode_keyframe(std::string_view bytes) {
  return decode<Keyframe>(snapshot_format, bytes);
}

Result<Snapshot> decode_snapshot(std::string_view bytes) {
  return decode<Snapshot>(snapshot_format, bytes);
}

}  // namespace rk::stored
