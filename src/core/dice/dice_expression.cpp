#include "core/dice/dice_expression.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <optional>
#include <span>

#include "core/limits.hpp"

namespace rk {
namespace {

class DiceReader {
 public:
  explicit DiceReader(std::string_view text) : rest_(text) {}

  Result<DiceExpression> read() {
    DiceExpression terms;
    do {
      const auto subtracted = take_signs();
      if (!subtracted && !terms.empty()) return expected("+ or -");
      auto term = take_term();
      if (!term) return term.error();
      term->subtracted = subtracted.value_or(false);
      terms.push_back(*term);
      if (const auto edge = take_advantage(terms); !edge) return edge.error();
    } while (!at_end());
    return terms;
  }

 private:
  Result<DiceTerm> take_term() {
    const auto count = take_number();
    const bool percentile = take("d%");
    if (!percentile && !take_before_number("d")) {
      if (!count) return expected("a number or a die such as d20");
      return DiceTerm{.count = *count};
    }
    DiceTerm term{.count = count.value_or(1),
                  .sides = percentile ? 100 : take_number().value_or(0)};
    if (term.sides < 1 || term.sides > limits::die_sides) {
      return reject(Code::invalid_argument, "a die has from 1 to {} sides", limits::die_sides);
    }
    term.kept = term.count;
    term.keeps_lowest = take("kl");
    if (term.keeps_lowest || take("kh") || take("k")) term.kept = take_number().value_or(1);
    return term;
  }

  // "adv" and "dis" turn the last single d20 into two.
  Result<void> take_advantage(DiceExpression& terms) {
    const bool lowest = take("disadvantage") || take("disadv") || take("dis");
    if (!lowest && !take("advantage") && !take("adv")) return {};
    const auto d20 = std::find_if(terms.rbegin(), terms.rend(), [](const DiceTerm& term) {
      return term.sides == 20 && term.count == 1;
    });
    if (d20 == terms.rend()) {
      return reject(Code::invalid_argument, "advantage and disadvantage need a single d20");
    }
    d20->count = 2;
    d20->keeps_lowest = lowest;
    return {};
  }

  // Returns whether a run of signs ("+ -") subtracts, or nothing where there is no sign.
  std::optional<bool> take_signs() {
    std::optional<bool> subtracts;
    for (;;) {
      const bool minus = take("-") || take("\u2212") || take("\u2013");
      if (!minus && !take("+")) return subtracts;
      subtracts = subtracts.value_or(false) != minus;
    }
  }

  std::optional<int> take_number() {
    if (!at_digit()) return std::nullopt;
    int number = 0;
    for (; !rest_.empty() && is_digit(rest_.front()); rest_.remove_prefix(1)) {
      number = std::min(number * 10 + (rest_.front() - '0'), limits::dice_constant + 1);
    }
    return number;
  }

  bool take_before_number(std::string_view word) {
    const auto before = rest_;
    if (take(word) && at_digit()) return true;
    rest_ = before;
    return false;
  }

  bool take(std::string_view word) {
    skip_spaces();
    const auto same = [](char typed, char wanted) {
      return typed == wanted || (typed >= 'A' && typed <= 'Z' && typed - 'A' + 'a' == wanted);
    };
    if (!std::ranges::equal(rest_.substr(0, word.size()), word, same)) return false;
    rest_.remove_prefix(word.size());
    return true;
  }

  void skip_spaces() {
    constexpr std::array<std::string_view, 4> spaces{" ", "\t", "\u00a0", "\u2009"};
    for (;;) {
      const auto* space =
          std::ranges::find_if(spaces, [&](auto s) { return rest_.starts_with(s); });
      if (space == spaces.end()) return;
      rest_.remove_prefix(space->size());
    }
  }

  static bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }
  bool at_digit() { return !at_end() && is_digit(rest_.front()); }

  bool at_end() {
    skip_spaces();
    return rest_.empty();
  }

  Rejection expected(std::string_view wanted) {
    if (at_end()) return reject(Code::invalid_argument, "the dice need {} at the end", wanted);
    return reject(Code::invalid_argument, "the dice need {} before \"{}\"", wanted, rest_);
  }

  std::string_view rest_;
};

Result<void> check_limits(const DiceExpression& terms) {
  constexpr auto code = Code::invalid_argument;
  if (terms.size() > limits::dice_terms) {
    return reject(code, "a roll may have at most {} terms", limits::dice_terms);
  }
  int dice = 0;
  for (const auto& term : terms) {
    if (term.sides == 0) {
      if (term.count <= limits::dice_constant) continue;
      return reject(code, "a number in a roll may be at most {}", limits::dice_constant);
    }
    dice += term.count;
    if (term.count < 1 || dice > limits::dice_per_roll) {
      return reject(code, "a roll takes from 1 to {} dice", limits::dice_per_roll);
    }
    if (term.kept < 1 || term.kept > term.count) {
      return reject(code, "of {0} dice, from 1 to {0} can be kept", term.count);
    }
  }
  return {};
}

void drop_unkept(const DiceTerm& term, std::span<RolledDie> rolled) {
  for (int extra = term.count - term.kept; extra > 0; --extra) {
    std::ranges::min_element(rolled, {}, [&](const RolledDie& die) {
      return std::pair(die.dropped, term.keeps_lowest ? -die.face : die.face);
    })->dropped = true;
  }
}

int roll_term(const DiceTerm& term, Dice& dice, std::vector<RolledDie>& all) {
  if (term.sides == 0) return term.count;
  for (int die = 0; die < term.count; ++die) {
    all.push_back({.sides = term.sides, .face = dice.roll(term.sides)});
  }
  const auto rolled = std::span(all).last(static_cast<std::size_t>(term.count));
  drop_unkept(term, rolled);
  return std::accumulate(rolled.begin(), rolled.end(), 0, [](int sum, const RolledDie& die) {
    return die.dropped ? sum : sum + die.face;
  });
}

}  // namespace

Result<DiceExpression> parse_dice(std::string_view text) {
  auto terms = DiceReader(text).read();
  if (!terms) return terms;
  if (const auto within = check_limits(*terms); !within) return within.error();
  return terms;
}

DiceExpression dice_plus(DiceTerm dice, int modifier) {
  if (modifier == 0) return {dice};
  return {dice, {.subtracted = modifier < 0, .count = std::abs(modifier)}};
}

std::string to_text(const DiceExpression& expression) {
  std::string text;
  for (const auto& term : expression) {
    if (term.subtracted || !text.empty()) text += term.subtracted ? '-' : '+';
    text += std::to_string(term.count);
    if (term.sides == 0) continue;
    text += fmt::format("d{}", term.sides);
    if (term.kept < term.count)
      text += fmt::format("k{}{}", term.keeps_lowest ? 'l' : 'h', term.kept);
  }
  return text;
}

Roll roll(const DiceExpression& expression, Dice& dice) {
  Roll result{.expression = to_text(expression)};
  for (const auto& term : expression) {
    const int sum = roll_term(term, dice, result.dice);
    result.total += term.subtracted ? -sum : sum;
  }
  return result;
}

}  // namespace rk
