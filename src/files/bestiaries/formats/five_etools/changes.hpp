#pragma once

#include "files/bestiaries/formats/five_etools/copy.hpp"

namespace rk::importers {

// Applies a `_mod`. A change that can't be made leaves a remark.
void apply_changes(Node changes, MonsterCopy& copy);

}  // namespace rk::importers
