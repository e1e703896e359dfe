#include "protocol/codec/write.hpp"

#include <fmt/core.h>
#include <utf8proc.h>

#include <algorithm>
#include <charconv>

namespace rk::codec {
namespace {

bool is_plain(char letter) {
  const auto byte = static_cast<unsigned char>(letter);
  return byte >= 0x20 && byte < 0x80 && letter != '"' && letter != '\\';
}

// Writes the one character that `text` starts with, and returns how many bytes it took.
std::size_t write_special(std::string& out, std::string_view text) {
  const auto byte = static_cast<unsigned char>(text.front());
  if (byte < 0x80) {
    out += byte < 0x20 ? fmt::format("\\u{:04x}", byte) : std::string{'\\', text.front()};
    return 1;
  }
  utf8proc_int32_t code_point = 0;
  const auto size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                     static_cast<utf8proc_ssize_t>(text.size()), &code_point);
  const auto taken = size > 0 ? static_cast<std::size_t>(size) : 1;
  out += size > 0 ? text.substr(0, taken) : "\ufffd";
  return taken;
}

}  // namespace

void Writer::write_integer(std::int64_t number) {
  std::array<char, 24> digits{};
  const auto written = std::to_chars(digits.data(), digits.data() + digits.size(), number);
  out_.append(digits.data(), static_cast<std::size_t>(written.ptr - digits.data()));
}

void Writer::write_text(std::string_view text) {
  out_ += '"';
  while (!text.empty()) {
    const auto plain =
        static_cast<std::size_t>(std::ranges::find_if_not(text, is_plain) - text.begin());
    out_ += text.substr(0, plain);
    text.remove_prefix(plain);
    if (!text.empty()) text.remove_prefix(write_special(out_, text));
  }
  out_ += '"';
}

}  // namespace rk::codec
