#pragma once

#include <string>

#include "core/log/recap.hpp"

namespace rk {

// Names are escaped, so that they stay text wherever the Markdown is pasted.
std::string to_markdown(const std::string& title, const Recap& recap);

}  // namespace rk
