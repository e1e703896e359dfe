#include "protocol/codec/write.hpp"

#include <algorithm>
#include <charconv>

#include "protocol/codec/json.hpp"

namespace rk::codec {
namespace {

bool is_plain(char letter) {
  const auto byte = static_cast<unsigned char>(letter);
  return byte >= 0x20 && byte < 0x80 && letter != '"' && letter != '\\';
}

}  // namespace

void Writer::write_integer(std::int64_t number) {
  std::array<char, 24> digits{};
  const auto written = std::to_chars(digits.data(), digits.data() + digits.size(), number);
  out_.append(digits.data(), static_cast<std::size_t>(written.ptr - digits.data()));
}

void Writer::write_text(std::string_view text) {
  if (std::ranges::all_of(text, [](char letter) { return is_plain(letter); })) {
    out_ += '"';
    out_ += text;
    out_ += '"';
  } else {
    out_ += json_string(text);
  }
}

}  // namespace rk::codec
