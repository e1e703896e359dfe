#include "files/tables/backup_manifest.hpp"

#include <algorithm>
#include <cctype>

#include "protocol/codec/read.hpp"
#include "protocol/codec/write.hpp"

namespace rk {

std::string encode_manifest(const BackupManifest& manifest) { return codec::to_json(manifest); }

Result<BackupManifest> decode_manifest(std::string_view json) {
  auto manifest = codec::from_json<BackupManifest>(json, codec::Dialect::stored);
  if (!manifest) return manifest;
  if (manifest->format != BackupManifest().format) {
    return reject(Code::invalid_argument, "it is in format {}, and this version reads format {}",
                  manifest->format, BackupManifest().format);
  }
  if (manifest->secret.empty()) return reject(Code::invalid_argument, "its secret is empty");
  // An id goes into a file's name and a key.
  for (const auto& table : manifest->tables) {
    const auto& id = table.table_id.text;
    if (id.empty() ||
        !std::ranges::all_of(id, [](unsigned char each) { return std::isalnum(each); }))
      return reject(Code::invalid_argument, "{:?} is no table's id", id);
  }
  return manifest;
}

}  // namespace rk
