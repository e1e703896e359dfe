#pragma once

#include "files/bestiaries/findings.hpp"

namespace rk::importers {

// For stat blocks in the 2014 or 2024 layout, plain or Markdown. False when the text has none.
bool read_pasted_text(std::string_view text, Findings& findings);

}  // namespace rk::importers
