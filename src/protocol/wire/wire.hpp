#pragma once

#include <string>
#include <string_view>

#include "protocol/wire/messages.hpp"

namespace rk {
struct Update;
}

// Messages and HTTP bodies as bytes. The codec is compiled for them once, behind this header.
namespace rk::wire {

// For ClientMessage, Request and the request bodies. Refuses text over the size limit.
template <class T>
Result<T> decode(std::string_view json);

// For ServerMessage, Rejection and the reply bodies.
template <class T>
std::string encode(const T& value);

// Empty when nothing happened that this viewer can see.
std::string encode_update(const Update& update);

// Finds the "id" of a message that couldn't be decoded, so that its sender can match the reject.
std::optional<CommandId> salvage_id(std::string_view json);

}  // namespace rk::wire
