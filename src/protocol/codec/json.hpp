#pragma once

#include <boost/system/result.hpp>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

// Untyped JSON. Include <nlohmann/json.hpp> to look inside a value.
namespace rk {

// Keeps the order of keys, and so finds one by a linear search.
using Json = nlohmann::ordered_json;

struct JsonFault {
  bool is_too_deep = false;
  std::string_view cause;  // "syntax error"
  std::size_t byte = 0;
};

enum class JsonComments : unsigned char { refused, skipped };

// Takes linear time, and stops at `limits::nesting_depth`. Of two equal keys the last one counts.
// A whole number is signed wherever it fits.
boost::system::result<Json, JsonFault> parse_json(std::string_view text,
                                                  JsonComments comments = JsonComments::refused);

// Bytes that aren't UTF-8 become U+FFFD, since one of them would make a browser drop its socket.
std::string json_string(std::string_view text);

// For people to read, with a final newline.
std::string indented(const Json& value);
std::string indented_json(std::string_view valid_json);

}  // namespace rk
