#pragma once

#include <optional>
#include <string>
#include <string_view>

// What `Text`, `Prose` and `Id` may hold. Each check returns the problem, if there is one.
namespace rk::codec {

enum class Lines : unsigned char { one, many };

std::string_view trimmed(std::string_view text);

std::optional<std::string> problem_with_id(std::string_view text);

// For trimmed text. One line may not be empty.
std::optional<std::string> problem_with_text(std::string_view text, std::size_t max_chars,
                                             Lines lines);

}  // namespace rk::codec
