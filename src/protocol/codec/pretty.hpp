#pragma once

#include <string>

namespace boost::json {
class value;
}

namespace rk::codec {

// JSON for people to read: indented, with short values on one line, and a final newline.
std::string pretty(const boost::json::value& value);

}  // namespace rk::codec
