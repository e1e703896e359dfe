#pragma once

#include <string>
#include <string_view>

namespace rk::importers {

// Without the marks for bold and italics, and with each link as its words.
std::string without_markdown(std::string_view text);

// The same for a table's cell, where a mark counts only around all of it: "Imp*" has a footnote.
std::string plain_cell(std::string_view cell);

}  // namespace rk::importers
