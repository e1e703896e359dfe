#pragma once

#include "files/bestiaries/findings.hpp"
#include "files/bestiaries/formats/five_etools/copies.hpp"

namespace rk::importers {

void read_5etools_monster(Node record, std::string_view place, Copies& copies, Findings& findings);

}  // namespace rk::importers
