#pragma once

#include "server/store/storage.hpp"

namespace rk {

// `verify`: folds every log from its start, and holds the snapshots against that. It writes
// nothing.
void verify_tables(const StorageOptions& options);

}  // namespace rk
