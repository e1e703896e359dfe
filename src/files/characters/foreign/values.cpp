#include "files/characters/foreign/values.hpp"

#include "core/types/visible_text.hpp"
#include "core/vocabulary/name_match.hpp"

namespace rk::foreign {

std::string text_in(Node node) {
  constexpr std::size_t longest_useful = 300;
  if (!node || node.is_list() || node.is_object()) return "";
  const auto* text = if_text(*node.get());
  return text ? importers::shortened(*text, longest_useful) : node.text();
}

std::string keyword_in(Node node) {
  auto word = importers::folded(text_in(node));
  if (word.ends_with('.')) word.pop_back();
  return word;
}

std::optional<Name> as_name(std::string_view text) {
  const auto tidy = visible_text(importers::tidy_line(text));
  if (tidy.empty()) return std::nullopt;
  return Name(importers::shortened(tidy, limits::name_chars));
}

std::optional<Name> name_in(Node node) { return as_name(text_in(node)); }

std::optional<int> number_in(Node node) {
  if (!node) return std::nullopt;
  if (!node.get()->is_number()) return importers::whole_number(text_in(node));
  constexpr double most = limits::experience;
  return static_cast<int>(std::clamp(node.get()->get<double>(), -most, most));
}

int bounded(int figure) {
  return std::clamp(figure, -limits::figure_change, limits::figure_change);
}

std::optional<int> figure_in(Node node) {
  const auto number = number_in(node);
  return number ? std::optional(bounded(*number)) : std::nullopt;
}

bool is_set(Node node) { return is_one_of(lowered(text_in(node)), {"true", "1"}); }

bool has_words(std::string_view whole, std::string_view part) {
  const auto words = search_words(whole);
  const auto wanted = search_words(part);
  return !wanted.empty() &&
         std::ranges::all_of(wanted, [&](const auto& word) { return is_among(words, word); });
}

Scaled plain_amount(int number) { return {.dice = DiceText(std::to_string(number))}; }

std::string ability_key(Ability ability) { return std::string(name_of(ability)); }

}  // namespace rk::foreign
