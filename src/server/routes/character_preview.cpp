#include "server/routes/character_preview.hpp"

#include "core/rulesets/choices.hpp"
#include "core/rulesets/fifth_edition/formulas.hpp"

namespace rk {

body::CharacterPreview preview_of(const Rulebook& rules, const Character& character) {
  auto kit = kit_of(rules, character);
  body::CharacterPreview preview{.character = character, .sheet = std::move(kit.sheet)};
  if (character.ruleset != Ruleset::fifth_edition) return preview;
  preview.points_spent =
      fifth_edition::points_spent(rules.fifth_edition.point_buy, character.abilities);
  preview.choices = choices_of(rules, character);
  preview.working = std::move(kit.working);
  return preview;
}

}  // namespace rk
