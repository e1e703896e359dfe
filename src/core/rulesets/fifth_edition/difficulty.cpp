#include "core/rulesets/fifth_edition/difficulty.hpp"

#include <algorithm>
#include <cstdint>
#include <numeric>

#include "core/limits.hpp"

namespace rk {
namespace {

std::vector<DifficultyMark> marks_for(const DifficultyTable& table,
                                      const std::vector<int>& levels) {
  std::vector<DifficultyMark> marks;
  for (std::size_t column = 0; column < table.ratings.size(); ++column) {
    auto& mark = marks.emplace_back(DifficultyMark{.rating = table.ratings[column]});
    for (const int level : levels) {
      mark.xp += table.xp_per_character.at(static_cast<std::size_t>(level - 1)).at(column);
    }
  }
  return marks;
}

// One or two characters take the next multiplier up, and six or more the next one down.
int multiplier_percent(const std::vector<MultiplierStep>& steps, std::size_t monsters,
                       std::size_t party) {
  std::size_t step = 1;
  for (std::size_t each = 1; each + 1 < steps.size(); ++each) {
    if (static_cast<int>(monsters) >= steps[each].from_monsters) step = each;
  }
  if (party <= 2) ++step;
  if (party >= 6) --step;
  return steps.at(step).percent;
}

}  // namespace

Difficulty rate_encounter(const DifficultyTables& tables, DifficultyMethod method,
                          const std::vector<int>& party_levels,
                          const std::vector<int>& monster_xp) {
  const auto total = std::accumulate(monster_xp.begin(), monster_xp.end(), std::int64_t{0});
  const int xp = static_cast<int>(std::min<std::int64_t>(total, limits::experience));
  Difficulty difficulty{.xp = xp, .adjusted_xp = xp};
  if (party_levels.empty()) return difficulty;

  // A 2024 budget is a ceiling to stay under. A 2014 threshold is a floor to reach.
  if (method == DifficultyMethod::budget_2024) {
    difficulty.marks = marks_for(tables.budget_2024, party_levels);
    const auto fits = std::ranges::lower_bound(difficulty.marks, xp, {}, &DifficultyMark::xp);
    difficulty.rating = fits == difficulty.marks.end() ? "beyond high" : fits->rating;
  } else {
    difficulty.marks = marks_for(tables.thresholds_2014, party_levels);
    const std::int64_t percent =
        multiplier_percent(tables.multipliers_2014, monster_xp.size(), party_levels.size());
    difficulty.adjusted_xp = static_cast<int>(xp * percent / 100);
    difficulty.rating = "trivial";
    for (const auto& mark : difficulty.marks) {
      if (difficulty.adjusted_xp >= mark.xp) difficulty.rating = mark.rating;
    }
  }
  if (monster_xp.empty()) difficulty.rating.reset();
  return difficulty;
}

}  // namespace rk
