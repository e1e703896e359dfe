#include "core/rulesets/characters.hpp"

#include "core/rulesets/basic_fantasy/formulas.hpp"
#include "core/rulesets/fifth_edition/formulas.hpp"
#include "core/rulesets/rulebook.hpp"

namespace rk {

Sheet sheet_of(const Rulebook& rules, const Character& character) {
  return character.ruleset == Ruleset::basic_fantasy
             ? basic_fantasy::sheet_of(rules.basic_fantasy, rules.fifth_edition.weapons, character)
             : fifth_edition::sheet_of(rules.fifth_edition, character);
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
