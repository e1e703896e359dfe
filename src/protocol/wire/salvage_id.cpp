#include <nlohmann/json.hpp>

#include "protocol/codec/text_limits.hpp"
#include "protocol/wire/wire.hpp"

namespace rk::wire {

// The parser would stop at the fault, so this goes by its tokens alone.
std::optional<CommandId> salvage_id(std::string_view json) {
  using Bytes = nlohmann::detail::iterator_input_adapter<const char*>;
  using Lexer = nlohmann::detail::lexer<nlohmann::json, Bytes>;
  using Token = Lexer::token_type;
  Lexer lexer(Bytes(json.data(), json.data() + json.size()));
  std::ptrdiff_t depth = 0;
  bool follows_its_key = false;
  for (auto token = lexer.scan(); token != Token::end_of_input; token = lexer.scan()) {
    if (token == Token::begin_object || token == Token::begin_array) ++depth;
    if (token == Token::end_object || token == Token::end_array) --depth;
    if (token == Token::value_separator) follows_its_key = false;
    if (token != Token::value_string || depth != 1) continue;
    const auto& text = lexer.get_string();
    if (follows_its_key)
      return codec::problem_with_id(text) ? std::nullopt : std::optional(CommandId{text});
    follows_its_key = text == "id";
  }
  return std::nullopt;
}

}  // namespace rk::wire
