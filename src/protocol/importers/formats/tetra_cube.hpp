#pragma once

#include "protocol/importers/stat_block/stat_block.hpp"
#include "protocol/importers/text/node.hpp"

namespace rk::importers {

// A .monster file is the state of a web form, so most figures have to be worked out.
StatBlock read_tetra_cube(Node form);

}  // namespace rk::importers
