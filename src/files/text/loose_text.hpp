#pragma once

#include <string>
#include <string_view>

#include "core/types/rejection.hpp"

// Text files as editors, spreadsheets and chats leave them.
namespace rk {

std::string_view without_outer_space(std::string_view text);

// Takes UTF-8, UTF-16 or Windows-1252, with or without a byte order mark or a Markdown fence.
Result<std::string> decode_loose_text(std::string_view bytes);

}  // namespace rk
