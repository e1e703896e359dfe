#include "core/topics/figures.hpp"

#include "core/rulesets/fifth_edition/formulas.hpp"
#include "core/table/party.hpp"
#include "core/topics/draft.hpp"
#include "core/vocabulary/name_match.hpp"

namespace rk {

namespace {

// One who has taken a shape by its own power keeps its mind.
const Creature* body_for(const Draft& draft, const Combatant& combatant, Ability ability) {
  const bool keeps_it =
      ability >= Ability::INT && kit_at_hand(draft.rules(), draft.game(), combatant);
  return keeps_it ? nullptr : draft.game().creature_of(combatant);
}

}  // namespace

int save_modifier(const Draft& draft, const Combatant& combatant, Ability ability) {
  if (const auto* creature = body_for(draft, combatant, ability)) return creature->saves[ability];
  const auto* sheet = sheet_of(draft, combatant.id);
  return sheet ? sheet->abilities[ability].save.value_or(sheet->abilities[ability].modifier) : 0;
}

int ability_modifier_of(const Draft& draft, const Combatant& combatant, Ability ability) {
  if (const auto* creature = body_for(draft, combatant, ability))
    return fifth_edition::ability_modifier(creature->abilities[ability]);
  const auto* sheet = sheet_of(draft, combatant.id);
  return sheet ? sheet->abilities[ability].modifier : 0;
}

Check ability_check(const Draft& draft, const Combatant& combatant, Ability ability) {
  Check check{std::string(name_of(ability)), ability_modifier_of(draft, combatant, ability),
              ability};
  const auto* sheet = body_for(draft, combatant, ability) ? nullptr : sheet_of(draft, combatant.id);
  if (sheet) check.modifier = sheet->abilities[ability].check.value_or(check.modifier);
  return check;
}

Result<Check> skill_check(const Draft& draft, const Combatant& combatant,
                          const std::string& skill) {
  const auto& skills = draft.rules().fifth_edition.skills;
  const auto known = std::ranges::find_if(
      skills, [&](const auto& each) { return search_words(each.id) == search_words(skill); });
  if (known == skills.end()) return invalid("skill", "\"{}\" is unknown", skill);

  const auto* creature = body_for(draft, combatant, known->ability);
  const auto* sheet = sheet_of(draft, combatant.id);
  const auto bonuses = creature ? creature->skills : sheet ? sheet->skills : Sheet{}.skills;
  const auto trained = bonuses.find(known->id);
  return Check{known->name,
               trained == bonuses.end() ? ability_check(draft, combatant, known->ability).modifier
                                        : trained->second,
               known->ability};
}

Result<Strike> find_strike(const Draft& draft, const Combatant& combatant,
                           const std::string& name) {
  if (const auto* sheet = sheet_of(draft, combatant.id)) {
    for (const auto& attack : sheet->attacks) {
      if (search_words(attack.weapon) != search_words(name) && attack.name != name) continue;
      Strike strike{
          attack.name, attack.attack_bonus, {{.dice = attack.damage, .type = attack.damage_type}}};
      for (const auto& harm : attack.extra_damage.value_or(Few<Harm>()))
        strike.damage.push_back({.dice = harm.dice, .type = harm.type});
      return strike;
    }
  }
  const auto found = find_feature(draft, combatant, name);
  if (!found) return found.error();
  const Feature& feature = **found;
  return Strike{feature.name, feature.attack ? std::optional(feature.attack->to_hit) : std::nullopt,
                feature.damage, feature};
}

}  // namespace rk
