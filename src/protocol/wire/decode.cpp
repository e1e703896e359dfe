#include "protocol/codec/read.hpp"
#include "protocol/wire/character_bodies.hpp"
#include "protocol/wire/http_bodies.hpp"
#include "protocol/wire/library_bodies.hpp"
#include "protocol/wire/timeline_bodies.hpp"
#include "protocol/wire/wire.hpp"

namespace rk::wire {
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
template Result<body::DeletionRequest> decode(std::string_view);
template Result<body::RereadRequest> decode(std::string_view);
template Result<body::FeatureReadingRequest> decode(std::string_view);
template Result<body::StatBlockText> decode(std::string_view);
template Result<body::DifficultyRequest> decode(std::string_view);
template Result<body::PastCommand> decode(std::string_view);
template Result<RehearsalRequest> decode(std::string_view);
template Result<body::TableName> decode(std::string_view);
template Result<body::CharacterRequest> decode(std::string_view);
template Result<body::PreviewRequest> decode(std::string_view);
template Result<body::LevelRequest> decode(std::string_view);
template Result<body::SeatRequest> decode(std::string_view);
template Result<body::ScreenCode> decode(std::string_view);

}  // namespace rk::wire
