#pragma once

#include "protocol/codec/json.hpp"

namespace rk::stored {

// Rewrites a commit of this format as one of today's, so that core knows a single shape. The log
// itself never changes. What makes no sense is left for the reader to refuse.
void upgrade_commit(int format, Json& commit);

}  // namespace rk::stored
