#pragma once

#include "files/bestiaries/stat_block/stat_block.hpp"
#include "files/text/node.hpp"

namespace rk::importers {

// A .monster file is the state of a web form, so most figures have to be worked out.
StatBlock read_tetra_cube(Node form);

}  // namespace rk::importers
