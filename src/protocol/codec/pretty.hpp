#pragma once

#include <string>

namespace boost::json {
class value;  // NOLINT(readability-identifier-naming)
}

namespace rk::codec {

// JSON for people to read: indented, with short values on one line, and a final newline.
std::string pretty(const boost::json::value& value);

}  // namespace rk::codec
