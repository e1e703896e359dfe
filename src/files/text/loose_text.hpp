#pragma once

#include <string>
#include <string_view>

#include "core/types/rejection.hpp"
#include "protocol/codec/text_limits.hpp"

// Text files as editors, spreadsheets and chats leave them.
namespace rk {

// Takes UTF-8, UTF-16, Windows-1252 or what XML declares, with or without a byte order mark.
Result<std::string> decode_text(std::string_view bytes);

// Text copied from a chat comes between lines of backticks. Line numbers stay as they were.
std::string_view without_fence(std::string_view text);

// Both of those.
Result<std::string> decode_loose_text(std::string_view bytes);

}  // namespace rk
