#include "core/rulesets/characters.hpp"

#include "core/rulesets/basic_fantasy/formulas.hpp"
#include "core/rulesets/fifth_edition/formulas.hpp"
#include "core/rulesets/rulebook.hpp"

namespace rk {

Kit kit_of(const Rulebook& rules, const Character& character) {
  return character.ruleset == Ruleset::basic_fantasy
             ? basic_fantasy::kit_of(rules.basic_fantasy, rules.basic_fantasy_weapons, character)
             : fifth_edition::kit_of(rules.fifth_edition, character);
}

const Kit& kept_kit_of(const Rulebook& rules, const Shared<Character>& character) {
  return character.derived([&](const Character& value) { return kit_of(rules, value); });
}

Sheet sheet_of(const Rulebook& rules, const Character& character) {
  return kit_of(rules, character).sheet;
}

Character with_starting_hp(const Rulebook& rules, Character character, Dice& dice) {
  if (character.ruleset == Ruleset::basic_fantasy && !character.rolled_hp) {
    character.rolled_hp = basic_fantasy::roll_hit_points(rules.basic_fantasy, character, dice);
  }
  return character;
}

int xp_gained(const Rulebook& rules, const Character& character, int awarded) {
  if (character.ruleset != Ruleset::basic_fantasy) return awarded;
  return basic_fantasy::xp_gained(rules.basic_fantasy, character, awarded);
}

}  // namespace rk
