#include "server/cli/banner.hpp"

#include <qrencode.h>
#include <unistd.h>

#include <array>
#include <cstdio>

namespace rk {
namespace {

// Two rows of modules to a line, black on white whatever the terminal's colours.
std::string qr_code(const std::string& text) {
  const std::unique_ptr<QRcode, decltype(&QRcode_free)> code(
      QRcode_encodeString(text.c_str(), 0, QR_ECLEVEL_L, QR_MODE_8, 1), &QRcode_free);
  if (!code) return "";
  const int width = code->width;
  const auto dark = [&](int row, int column) -> std::size_t {
    const bool inside = row >= 0 && row < width && column >= 0 && column < width;
    return inside ? code->data[row * width + column] & 1U : 0;
  };
  constexpr int margin = 2;
  constexpr std::array blocks{" ", "\u2584", "\u2580", "\u2588"};
  std::string picture;
  for (int row = -margin; row < width + margin; row += 2) {
    picture += "  \x1b[30;107m";
    for (int column = -margin; column < width + margin; ++column) {
      picture += blocks.at(2 * dark(row, column) + dark(row + 1, column));
    }
    picture += "\x1b[0m\n";
  }
  return picture;
}

}  // namespace

void print_banner(const BaseUrl& base_url, const std::string& host_key) {
  fmt::print("\nRoundkeeper is ready. Ctrl-C stops it.\n\n");
  fmt::print("  Host link (keep it to yourself): {}/#{}\n", base_url.local(), host_key);
  if (const auto shared = base_url.shared()) {
    fmt::print("  Address for other devices:       {}\n\n", *shared);
    if (::isatty(STDOUT_FILENO) == 1) {
      fmt::print("  To host from a tablet, scan this:\n\n{}\n", qr_code(*shared + "/#" + host_key));
    }
  } else {
    fmt::print("  No LAN address is served, so only this machine can connect.\n\n");
  }
  static_cast<void>(std::fflush(stdout));
}

}  // namespace rk
