#include "files/characters/foreign/formula.hpp"

#include <charconv>
#include <cmath>

#include "files/text/words.hpp"

namespace rk::foreign {
namespace {

using importers::is_digit;
using importers::is_in_word;

struct Partial {
  DiceExpression dice;
  double number = 0;
};

class FormulaReader {
 public:
  explicit FormulaReader(std::string_view text) : rest_(text) {}

  std::optional<Worked> whole() {
    auto value = rest_.empty() ? Partial{} : sum();
    if (has_failed_ || !rest_.empty()) return std::nullopt;
    return Worked{std::move(value.dice), rounded(value.number)};
  }

 private:
  static double kept_small(double number) {
    constexpr double most = limits::figure_change;
    return std::clamp(number, -most, most);
  }

  static int rounded(double number) { return static_cast<int>(std::floor(kept_small(number))); }

  bool take(std::string_view word) {
    if (has_failed_ || !rest_.starts_with(word)) return false;
    rest_.remove_prefix(word.size());
    return true;
  }

  double plain(const Partial& value) {
    if (!value.dice.empty()) has_failed_ = true;
    return value.number;
  }

  Partial sum() {
    auto total = product();
    while (!has_failed_ && (rest_.starts_with('+') || rest_.starts_with('-'))) {
      const auto next = product();
      total.number += next.number;
      total.dice.insert(total.dice.end(), next.dice.begin(), next.dice.end());
    }
    return total;
  }

  Partial product() {
    auto value = signed_term();
    while (true) {
      const bool divides = take("/");
      if (!divides && !take("*")) return value;
      const double left = plain(value);
      const double right = plain(signed_term());
      if (divides && right == 0) {
        has_failed_ = true;
        return {};
      }
      value = {.number = kept_small(divides ? left / right : left * right)};
    }
  }

  Partial signed_term() {
    bool is_negative = false;
    while (true) {
      if (take("-")) {
        is_negative = !is_negative;
      } else if (!take("+")) {
        break;
      }
    }
    auto value = dice_or_primary();
    if (!is_negative) return value;
    value.number = -value.number;
    for (auto& term : value.dice) term.subtracted = !term.subtracted;
    return value;
  }

  Partial dice_or_primary() {
    auto first = rest_.starts_with('d') ? Partial{.number = 1} : primary();
    if (!take("d")) return first;
    const int count = rounded(plain(first));
    const int sides = rounded(plain(primary()));
    if (count < 0 || sides < 1) has_failed_ = true;
    if (count == 0) return {};
    return {.dice = {{.count = count, .sides = sides, .kept = count}}};
  }

  std::vector<Partial> arguments() {
    std::vector<Partial> values{sum()};
    while (take(",")) values.push_back(sum());
    if (!take(")")) has_failed_ = true;
    return values;
  }

  Partial extreme(double sign) {
    std::vector<double> numbers;
    for (const auto& value : arguments()) numbers.push_back(sign * plain(value));
    return {.number = sign * std::ranges::max(numbers)};
  }

  Partial primary() {
    if (take("(")) return arguments().front();
    if (take("max(")) return extreme(1);
    if (take("min(")) return extreme(-1);
    if (take("floor(")) return {.number = std::floor(plain(arguments().front()))};
    if (take("ceil(")) return {.number = std::ceil(plain(arguments().front()))};
    if (take("round(")) return {.number = std::round(plain(arguments().front()))};
    if (take("abs(")) return {.number = std::abs(plain(arguments().front()))};
    if (rest_.empty() || !is_digit(rest_.front())) {
      has_failed_ = true;
      return {};
    }
    double number = 0;
    const auto* end =
        std::from_chars(rest_.begin(), rest_.end(), number, std::chars_format::fixed).ptr;
    rest_ = {end, rest_.end()};
    return {.number = kept_small(number)};
  }

  std::string_view rest_;
  bool has_failed_ = false;
};

// With each name replaced by its value, and without spaces or remarks.
std::optional<std::string> spelled_out(std::string_view formula, const Variables& variables) {
  std::string text;
  while (!formula.empty() && text.size() <= formula_chars) {
    const char next = formula.front();
    formula.remove_prefix(1);
    if (next == '[') {
      formula.remove_prefix(std::min(formula.find(']'), formula.size() - 1) + 1);
    } else if (next == '@') {
      const auto* end = std::ranges::find_if(formula, [](char letter) {
        return !is_in_word(letter) && letter != '.' && letter != '-' && letter != '_';
      });
      const auto found = variables.find(std::string_view(formula.begin(), end));
      if (found == variables.end()) return std::nullopt;
      text += found->second;
      formula = {end, formula.end()};
    } else if (next != ' ') {
      text += importers::lowered(next);
    }
  }
  return formula.empty() ? std::optional(text) : std::nullopt;
}

std::optional<DiceText> rollable(DiceExpression terms, int constant) {
  if (constant != 0) terms.push_back({.subtracted = constant < 0, .count = std::abs(constant)});
  if (terms.empty()) return std::nullopt;
  const auto text = to_text(terms);
  return parse_dice(text) ? std::optional(DiceText(text)) : std::nullopt;
}

}  // namespace

std::optional<DiceText> Worked::whole() const { return rollable(dice, constant); }

std::optional<DiceText> Worked::only_dice() const { return rollable(dice, 0); }

std::optional<Worked> work_out(std::string_view formula, const Variables& variables) {
  if (formula.size() > formula_chars) return std::nullopt;
  const auto text = spelled_out(formula, variables);
  return text ? FormulaReader(*text).whole() : std::nullopt;
}

}  // namespace rk::foreign
