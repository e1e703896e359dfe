#pragma once

#include <nlohmann/json.hpp>

#include "core/log/table.hpp"

// What a client does with its messages.
namespace rk::test {

// It has the view and the log, but not the viewer's role.
nlohmann::json fresh_welcome(const Table& table, const Actor& viewer);

void apply_update(nlohmann::json& welcome, std::string_view bytes);

// A screen shows only so many.
nlohmann::json newest_lines_of(const nlohmann::json& log);

// A screen keeps the lines that it was sent. One opened later lacks those that name a secret.
bool are_among(const nlohmann::json& lines, const nlohmann::json& log);

}  // namespace rk::test
