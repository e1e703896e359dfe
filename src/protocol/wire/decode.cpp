#include "protocol/codec/read.hpp"
#include "protocol/wire/character_bodies.hpp"
#include "protocol/wire/http_bodies.hpp"
#include "protocol/wire/library_bodies.hpp"
#include "protocol/wire/timeline_bodies.hpp"
#include "protocol/wire/wire.hpp"

namespace rk::wire {
namespace {

// Takes the JSON string that `text` starts with, quotes and all. It may be cut short.
std::string_view take_string(std::string_view& text) {
  std::size_t end = 1;
  while (end < text.size() && text[end] != '"') end += text[end] == '\\' ? 2U : 1U;
  const auto taken = text.substr(0, end + 1);
  text.remove_prefix(taken.size());
  return taken;
}

}  // namespace

template <class T>
Result<T> decode(std::string_view json) {
  if (json.size() > limits::message_bytes) {
    return reject(Code::limit_exceeded, "a message may be at most {} bytes", limits::message_bytes);
  }
  return codec::from_json<T>(json);
}

template Result<message::ClientMessage> decode(std::string_view);
template Result<message::Request> decode(std::string_view);
template Result<body::CreatureRequest> decode(std::string_view);
template Result<body::DifficultyRequest> decode(std::string_view);
template Result<body::TableName> decode(std::string_view);
template Result<body::CharacterRequest> decode(std::string_view);
template Result<body::SeatRequest> decode(std::string_view);
template Result<body::ScreenCode> decode(std::string_view);

// A parser would stop at the fault, so this only follows brackets and strings.
std::optional<CommandId> salvage_id(std::string_view json) {
  std::ptrdiff_t depth = 0;
  std::string_view previous;
  while (!json.empty()) {
    const char next = json.front();
    if (next == '"') {
      const auto text = take_string(json);
      if (depth == 1 && previous == R"("id")") {
        auto id = codec::from_json<CommandId>(text);
        return id ? std::optional(std::move(*id)) : std::nullopt;
      }
      previous = text;
      continue;
    }
    if (next == '{' || next == '[') ++depth;
    if (next == '}' || next == ']') --depth;
    if (next == ',') previous = {};
    json.remove_prefix(1);
  }
  return std::nullopt;
}

}  // namespace rk::wire
