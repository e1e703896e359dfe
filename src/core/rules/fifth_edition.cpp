#include "core/rules/fifth_edition.hpp"

#include <algorithm>
#include <charconv>

namespace rk::fifth_edition {

// Scores are never negative, so halving before subtracting floors as the rules do.
int ability_modifier(int score) { return score / 2 - 5; }

int proficiency_bonus(int level) { return 2 + (level - 1) / 4; }

int proficiency_bonus_for_challenge(std::string_view rating) {
  int whole = 0;  // a fraction reads as its numerator, 1, which has the same bonus
  std::from_chars(rating.data(), rating.data() + rating.size(), whole);
  return proficiency_bonus(std::max(whole, 1));
}

int initiative_modifier(const Creature& creature) {
  if (creature.initiative) return *creature.initiative;
  return ability_modifier(creature.abilities.DEX) +
         creature.initiative_proficiency.value_or(0) * proficiency_bonus_for_challenge(creature.cr);
}

}  // namespace rk::fifth_edition
