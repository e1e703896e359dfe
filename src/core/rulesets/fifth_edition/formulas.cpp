#include "core/rulesets/fifth_edition/formulas.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "core/rulesets/fifth_edition/sheet_parts.hpp"
#include "core/vocabulary/challenge.hpp"
#include "core/vocabulary/look_up.hpp"

namespace rk::fifth_edition {
// Scores are never negative, so halving before subtracting floors as the rules do.
int ability_modifier(int score) { return score / 2 - 5; }

int proficiency_bonus(int level) { return 2 + (level - 1) / 4; }

int save_dc_for(int bonus) { return 8 + bonus; }

int proficiency_bonus_for_challenge(std::string_view rating) {
  int whole = 0;  // a fraction reads as its numerator, 1, which has the same bonus
  std::from_chars(rating.data(), rating.data() + rating.size(), whole);
  return proficiency_bonus(std::max(whole, 1));
}

int xp_for_challenge(std::string_view rating) {
  constexpr std::array by_whole_rating{10,    200,   450,   700,    1100,   1800,   2300,  2900,
                                       3900,  5000,  5900,  7200,   8400,   10000,  11500, 13000,
                                       15000, 18000, 20000, 22000,  25000,  33000,  41000, 50000,
                                       62000, 75000, 90000, 105000, 120000, 135000, 155000};
  const auto eighths = challenge_in_eighths(rating);
  if (!eighths) return 0;
  if (*eighths % 8 != 0) return 25 * *eighths;
  return by_whole_rating.at(static_cast<std::size_t>(*eighths / 8));
}

int initiative_modifier(const Creature& creature) {
  if (creature.initiative) return *creature.initiative;
  return ability_modifier(creature.abilities.DEX) +
         creature.initiative_proficiency.value_or(0) * proficiency_bonus_for_challenge(creature.cr);
}

int fixed_hit_die(int sides) { return sides / 2 + 1; }

std::optional<int> points_spent(const PointBuy& point_buy, const PerAbility<Score>& scores) {
  int spent = 0;
  for (const auto ability : all_abilities) {
    const auto cost = std::ranges::find(point_buy.costs, scores[ability].value, &ScoreCost::score);
    if (cost == point_buy.costs.end()) return std::nullopt;
    spent += cost->points;
  }
  return spent;
}

Kit kit_of(const FifthEditionTables& tables, const Character& character) {
  const Makeup makeup(tables, character);
  Reckoner reckoner(makeup);
  auto& sheet = reckoner.kit.sheet;
  sheet = {.species_name = makeup.species.name,
           .class_name = makeup.classes.front().entry.name,
           .level = character.level,
           .proficiency_bonus = proficiency_bonus(character.level)};
  add_scores_and_checks(reckoner);
  add_body(reckoner);
  add_spellcasting(reckoner);
  add_powers(reckoner);
  add_attacks(reckoner);
  if (const auto* next = row_for_level(tables.levels, character.level + 1))
    sheet.xp_for_next_level = next->xp;
  auto& figures = reckoner.figures;
  figures.subspecies_name = makeup.build.subspecies;
  figures.background_name = makeup.build.background;
  if (makeup.subspecies) figures.subspecies_name = makeup.subspecies->name;
  if (makeup.background) figures.background_name = makeup.background->name;
  sheet.fifth_edition = std::move(figures);
  return std::move(reckoner.kit);
}

}  // namespace rk::fifth_edition
