#include "protocol/codec/within_limits.hpp"
#include "protocol/codec/write.hpp"
#include "protocol/stored/stored.hpp"

namespace rk::stored {
namespace {

std::string with_format(int format, const auto& value) {
  constexpr std::size_t usual_size = 240;
  std::string bytes;
  bytes.reserve(usual_size);
  bytes.append(std::to_string(format)).append(" ");
  codec::Writer(bytes, codec::Dialect::stored).write(value);
  return bytes;
}

}  // namespace

std::string to_json(const CommitPage& page) { return codec::to_json(page); }

std::string encode(const Keyframe& keyframe) { return with_format(snapshot_format, keyframe); }

std::string encode(const Creature& creature) {
  return codec::to_json(creature, codec::Dialect::stored);
}

std::string encode(const Commit& commit) {
  if (!codec::Limits::hold(commit)) throw std::logic_error("a commit is outside its own limits");
  return with_format(commit_format, commit);
}

std::string encode(const Snapshot& snapshot) { return with_format(snapshot_format, snapshot); }

}  // namespace rk::stored
