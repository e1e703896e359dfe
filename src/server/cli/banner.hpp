#pragma once

#include <string>

#include "server/routes/base_url.hpp"

namespace rk {

// Prints where to point a browser. It goes to standard output and not the log: it holds the key.
void print_banner(const BaseUrl& base_url, const std::string& host_key);

}  // namespace rk
