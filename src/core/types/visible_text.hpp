#pragma once

#include <string>
#include <string_view>

namespace rk {

// Without the characters that draw nothing or turn the text around, and with no space around it.
// Joiners and variation selectors stay beside a letter or an emoji, which may need them.
std::string visible_text(std::string_view text);

}  // namespace rk
