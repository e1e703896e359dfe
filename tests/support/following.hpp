#pragma once

#include <nlohmann/json.hpp>

#include "core/log/table.hpp"

// What a client does with its messages.
namespace rk::test {

// It has the view and the log, but not the viewer's role.
nlohmann::json fresh_welcome(const Table& table, const Actor& viewer);

void apply_update(nlohmann::json& welcome, std::string_view bytes);

}  // namespace rk::test
