#pragma once

#include <span>
#include <string_view>

namespace rk {

// A file that is compiled into the program. cmake/embed.cmake writes the definitions.
struct EmbeddedFile {
  std::string_view path;
  std::string_view bytes;
};

std::span<const EmbeddedFile> embedded_seed_data();
std::span<const EmbeddedFile> embedded_scripts();
std::span<const EmbeddedFile> embedded_client();

inline const EmbeddedFile* find_file(std::span<const EmbeddedFile> files, std::string_view path) {
  for (const auto& file : files) {
    if (file.path == path) return &file;
  }
  return nullptr;
}

}  // namespace rk
