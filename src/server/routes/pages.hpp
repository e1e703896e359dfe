#pragma once

#include <filesystem>
#include <optional>

#include "server/http/exchange.hpp"

namespace rk {

// Serves the web client: the one compiled into the program, or the one in `directory`.
HttpResponse serve_page(const HttpRequest& request,
                        const std::optional<std::filesystem::path>& directory);

}  // namespace rk
