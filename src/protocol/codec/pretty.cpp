#include "protocol/codec/pretty.hpp"

#include <fmt/core.h>

#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>
#include <cmath>

namespace rk::codec {
namespace {

namespace json = boost::json;

// Boost.JSON alone would write 12.5 as 1.25E1.
std::string one_line(const json::value& value) {
  const auto* fraction = value.if_double();
  if (fraction && std::isfinite(*fraction)) return fmt::format("{}", *fraction);
  if (!value.is_structured()) return json::serialize(value);
  std::string members;
  if (const auto* object = value.if_object()) {
    for (const auto& entry : *object) {
      members += json::serialize(entry.key()) + ':' + one_line(entry.value()) + ',';
    }
  } else {
    for (const auto& item : value.get_array()) members += one_line(item) + ',';
  }
  if (!members.empty()) members.pop_back();
  return value.is_object() ? '{' + members + '}' : '[' + members + ']';
}

void write(std::string& out, const json::value& value, const std::string& indent) {
  constexpr std::size_t short_line = 64;
  const auto flat = one_line(value);
  if (!value.is_structured() || flat.size() <= short_line) {
    out += flat;
    return;
  }
  const auto inner = indent + "  ";
  out += flat.front();
  const auto write_member = [&](const std::string& key, const json::value& member) {
    out.append("\n").append(inner).append(key);
    write(out, member, inner);
    out += ',';
  };
  if (const auto* object = value.if_object()) {
    for (const auto& entry : *object)
      write_member(json::serialize(entry.key()) + ": ", entry.value());
  } else {
    for (const auto& item : value.get_array()) write_member("", item);
  }
  out.back() = '\n';
  out += indent + flat.back();
}

}  // namespace

std::string pretty(const json::value& value) {
  std::string out;
  write(out, value, "");
  return out + '\n';
}

}  // namespace rk::codec
