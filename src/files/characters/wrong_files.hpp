#pragma once

#include <optional>

#include "core/types/rejection.hpp"
#include "files/text/node.hpp"

// Files that people take for a character's. Each rejection says what it is, and what to do.
namespace rk::characters {

// For bytes that don't parse as a JSON object.
std::optional<Rejection> other_kind_of_bytes(std::string_view bytes);

// For JSON that holds no character that we can read.
std::optional<Rejection> other_kind_of_json(importers::Node root);

}  // namespace rk::characters
