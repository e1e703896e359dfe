#pragma once

#include <optional>
#include <string>

#include "server/store/storage.hpp"

// `export` and `import`. They go to Redis themselves, so a server may be running or not.
namespace rk {

// `table` is an id or a name, and may be left out when there is only one table.
void export_to_file(const StorageOptions& options, const std::optional<std::string>& table,
                    const std::optional<std::string>& out);

void restore_from_file(const StorageOptions& options, const std::string& file);

}  // namespace rk
