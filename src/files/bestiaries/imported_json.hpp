#pragma once

#include "files/bestiaries/imported.hpp"

namespace rk {

// Indented, for people to read. It can be imported again.
std::string imported_json(const Imported& imported);

}  // namespace rk
