#pragma once

#include <functional>

#include "files/bestiaries/findings.hpp"
#include "files/text/node.hpp"

namespace rk::importers {

using RecordReader = std::function<void(Node record, std::string_view place, Findings& findings)>;

// Hands each object of a list to `read`, with a place such as "entry 3". The rest are problems.
void read_records(Node list, std::string_view noun, Findings& findings, const RecordReader& read);

}  // namespace rk::importers
