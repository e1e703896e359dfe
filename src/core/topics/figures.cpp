#include "core/topics/figures.hpp"

#include "core/rulesets/fifth_edition/formulas.hpp"
#include "core/topics/draft.hpp"
#include "core/vocabulary/name_match.hpp"

namespace rk {

int save_modifier(const Draft& draft, const Combatant& combatant, Ability ability) {
  if (const auto* creature = draft.game().creature_of(combatant)) return creature->saves[ability];
  const auto sheet = sheet_of(draft, combatant.id);
  return sheet ? sheet->abilities[ability].save.value_or(sheet->abilities[ability].modifier) : 0;
}

Check ability_check(const Draft& draft, const Combatant& combatant, Ability ability) {
  Check check{.name = std::string(name_of(ability)), .ability = ability};
  if (const auto* creature = draft.game().creature_of(combatant)) {
    check.modifier = fifth_edition::ability_modifier(creature->abilities[ability]);
  } else if (const auto sheet = sheet_of(draft, combatant.id)) {
    check.modifier = sheet->abilities[ability].modifier;
  }
  return check;
}

Result<Check> skill_check(const Draft& draft, const Combatant& combatant,
                          const std::string& skill) {
  const auto& skills = draft.rules().fifth_edition.skills;
  const auto known = std::ranges::find_if(
      skills, [&](const auto& each) { return search_words(each.id) == search_words(skill); });
  if (known == skills.end()) return invalid("skill", "\"{}\" is unknown", skill);

  const auto* creature = draft.game().creature_of(combatant);
  const auto bonuses =
      creature ? creature->skills : sheet_of(draft, combatant.id).value_or(Sheet{}).skills;
  const auto trained = bonuses.find(known->id);
  return Check{known->name,
               trained == bonuses.end() ? ability_check(draft, combatant, known->ability).modifier
                                        : trained->second,
               known->ability};
}

Result<Strike> find_strike(const Draft& draft, const Combatant& combatant,
                           const std::string& name) {
  if (const auto sheet = sheet_of(draft, combatant.id)) {
    for (const auto& attack : sheet->attacks) {
      if (search_words(attack.weapon) != search_words(name) && attack.name != name) continue;
      return Strike{
          attack.name, attack.attack_bonus, {{.dice = attack.damage, .type = attack.damage_type}}};
    }
  }
  const auto found = find_feature(draft, combatant, name);
  if (!found) return found.error();
  const Feature& feature = **found;
  return Strike{feature.name, feature.attack ? std::optional(feature.attack->to_hit) : std::nullopt,
                feature.damage, feature};
}

}  // namespace rk
