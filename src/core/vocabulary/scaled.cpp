#include "core/vocabulary/scaled.hpp"

#include <algorithm>

#include "core/dice/dice_expression.hpp"

namespace rk {
namespace {

// Adds up dice, so that 8d6 and twice 1d6 read as 10d6.
class DiceSum {
 public:
  void add(const std::optional<DiceText>& text, int times = 1) {
    const auto parsed = text && times > 0 ? parse_dice(*text) : DiceExpression();
    if (!parsed) return;
    for (const auto& term : *parsed) {
      for (int added = 0; added < times; ++added) add_term(term);
    }
  }

  void add(int amount) { constant_ += amount; }

  void raise_to(int least) {
    if (dice_.empty()) constant_ = std::max(constant_, least);
  }

  std::optional<DiceText> text() && {
    if (constant_ != 0)
      dice_.push_back({.subtracted = constant_ < 0, .count = std::abs(constant_)});
    return dice_.empty() ? std::nullopt : std::optional<DiceText>(DiceText(to_text(dice_)));
  }

 private:
  void add_term(const DiceTerm& term) {
    if (term.sides == 0) return add(term.subtracted ? -term.count : term.count);
    const auto like = std::ranges::find_if(dice_, [&](const DiceTerm& each) {
      return each.sides == term.sides && each.subtracted == term.subtracted &&
             each.kept == each.count && term.kept == term.count;
    });
    if (like == dice_.end()) return dice_.push_back(term);
    like->kept = like->count += term.count;
  }

  DiceExpression dice_;
  int constant_ = 0;
};

}  // namespace

std::optional<DiceText> dice_at(const Scaled& amount, const Scale& scale) {
  auto base = amount.dice;
  for (const auto& [from, dice] : amount.by_level) {
    if (scale.level >= from) base = dice;
  }
  for (const auto& [from, dice] : amount.by_slot) {
    if (scale.slot >= from) base = dice;
  }
  DiceSum sum;
  sum.add(base);
  sum.add(amount.per_slot, scale.slots_above / (amount.every_other_slot == true ? 2 : 1));
  if (amount.adds_modifier == true) sum.add(scale.modifier);
  if (amount.adds_proficiency == true) sum.add(scale.proficiency);
  if (amount.per_level) sum.add(*amount.per_level * scale.level);
  if (amount.at_least) sum.raise_to(*amount.at_least);
  return std::move(sum).text();
}

int number_at(const Scaled& amount, const Scale& scale) {
  const auto dice = dice_at(amount, scale);
  return dice ? average_of(*dice) : 0;
}

int average_of(std::string_view dice) {
  const auto terms = parse_dice(dice);
  if (!terms) return 0;
  int sum = 0;
  for (const auto& term : *terms) {
    const int average = term.sides == 0 ? term.count : term.kept * (term.sides + 1) / 2;
    sum += term.subtracted ? -average : average;
  }
  return sum;
}

}  // namespace rk
