#include <charconv>

#include "protocol/codec/read.hpp"
#include "protocol/stored/stored.hpp"
#include "protocol/stored/upgrade.hpp"

namespace rk::stored {
namespace {

template <class T>
Result<T> decode(std::string_view bytes, int oldest, int newest,
                 void (*upgrade)(int, Json&) = nullptr) {
  const auto format = format_of(bytes);
  if (!format) return reject(Code::invalid_argument, "it has no format number");
  if (format < oldest || format > newest) {
    return reject(Code::invalid_argument, "it is in format {}, and this version reads format {}",
                  *format, newest);
  }
  bytes.remove_prefix(std::min(bytes.find_first_not_of("0123456789"), bytes.size()));
  return codec::from_json<T>(bytes, codec::Dialect::stored, [&](Json& value) {
    if (upgrade) upgrade(*format, value);
  });
}

}  // namespace

std::optional<int> format_of(std::string_view bytes) {
  int format = 0;
  const auto [json, error] = std::from_chars(bytes.data(), bytes.data() + bytes.size(), format);
  return error == std::errc() ? std::optional(format) : std::nullopt;
}

Result<Commit> decode_commit(std::string_view bytes) {
  return decode<Commit>(bytes, 1, commit_format, upgrade_commit);
}

Result<Creature> decode_creature(std::string_view json) {
  return codec::from_json<Creature>(json, codec::Dialect::stored);
}

Result<Keyframe> decode_keyframe(std::string_view bytes) {
  return decode<Keyframe>(bytes, snapshot_format, snapshot_format);
}

Result<Snapshot> decode_snapshot(std::string_view bytes) {
  return decode<Snapshot>(bytes, snapshot_format, snapshot_format);
}

}  // namespace rk::stored
