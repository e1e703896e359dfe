#pragma once

#include <boost/json/value.hpp>

#include "core/log/table.hpp"

// What a client does with its messages.
namespace rk::test {

// It has the view and the log, but not the viewer's role.
boost::json::value fresh_welcome(const Table& table, const Actor& viewer);

void apply_update(boost::json::value& welcome, std::string_view bytes);

}  // namespace rk::test
