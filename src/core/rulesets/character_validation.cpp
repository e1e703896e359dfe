#include <fmt/format.h>

#include <set>

#include "core/rulesets/basic_fantasy/formulas.hpp"
#include "core/rulesets/characters.hpp"
#include "core/rulesets/fifth_edition/build_check.hpp"
#include "core/rulesets/rulebook.hpp"
#include "core/vocabulary/look_up.hpp"
#include "core/vocabulary/name_match.hpp"
#include "core/vocabulary/standard_names.hpp"

namespace rk {
namespace {

Rejection only_for(std::string_view field, std::string_view ruleset) {
  return invalid(std::string(field), "is only for {} characters", ruleset);
}

// A name that the rule book lacks may be a table's own spell, so it stays as it was typed.
void standardise_spells(const Rulebook& rules, Character& character) {
  std::set<std::string> seen;
  for (auto* names : {&character.spells, &character.unprepared_spells}) {
    if (!*names) continue;
    for (auto& name : **names) {
      const auto* spell = find_bundled_spell(rules, name, character.its_edition());
      if (spell) name = (*spell)->name;
    }
    std::erase_if(**names, [&](const Name& name) { return !seen.insert(spell_key(name)).second; });
  }
}

Result<void> standardise_choices(const BasicFantasyTables& tables, Character& character) {
  using basic_fantasy::max_score;
  using basic_fantasy::min_score;
  const auto race = standardise(character.species, tables.races, "race");
  if (!race) return race.error().about("species");
  const auto calling = standardise(character.class_, tables.classes, "class");
  if (!calling) return calling.error();
  if (!character.species_choices.empty()) return only_for("speciesChoices", "5e");
  if (!character.skills.empty()) return only_for("skills", "5e");
  if (character.edition) return only_for("edition", "5e");
  if (character.spells) return only_for("spells", "5e");
  if (character.classes) return only_for("classes", "5e");
  if (character.build) return only_for("build", "5e");
  if (character.unprepared_spells) return only_for("unpreparedSpells", "5e");
  for (const auto ability : all_abilities) {
    const int score = character.abilities[ability];
    if (score >= min_score && score <= max_score) continue;
    return invalid(fmt::format("abilities.{}", name_of(ability)),
                   "must be a whole number from {} to {}", min_score, max_score);
  }
  return {};
}

Result<void> check_race_and_class_limits(const BasicFantasyTables& tables,
                                         const Character& character) {
  const auto race = entry_or_plain(tables.races, character.species);
  const auto calling = entry_or_plain(tables.classes, character.class_);
  if (!is_among(race.classes, calling.id)) {
    return invalid("class", "must be one of these for the {} race: {}", race.name,
                   fmt::join(race.classes, ", "));
  }
  const auto outside = [](Ability ability, const char* side, int limit, const std::string& who) {
    return invalid(fmt::format("abilities.{}", name_of(ability)), "must be at {} {} for any {}",
                   side, limit, who);
  };
  for (const auto& [ability, least] : race.min_scores) {
    if (character.abilities[ability] < least) return outside(ability, "least", least, race.name);
  }
  for (const auto& [ability, most] : race.max_scores) {
    if (character.abilities[ability] > most) return outside(ability, "most", most, race.name);
  }
  for (const auto& [ability, least] : calling.min_scores) {
    if (character.abilities[ability] < least) return outside(ability, "least", least, calling.name);
  }
  return {};
}

Result<Character> validate_fifth_edition(const Rulebook& rules, Character character,
                                         bool is_draft) {
  const auto choices = fifth_edition::standardise_choices(rules.fifth_edition, character, is_draft);
  if (!choices) return choices.error();
  if (character.rolled_hp) return only_for("rolledHp", "Basic Fantasy");
  if (character.modifier_overrides) return only_for("modifierOverrides", "Basic Fantasy");
  standardise_spells(rules, character);
  return character;
}

}  // namespace

Result<Character> validate_as_played(const Rulebook& rules, Character character) {
  if (character.ruleset == Ruleset::fifth_edition)
    return validate_fifth_edition(rules, std::move(character), false);
  const auto choices = standardise_choices(rules.basic_fantasy, character);
  if (!choices) return choices.error();
  const auto weapons = standardise_each(character.weapons, rules.basic_fantasy_weapons, "weapons");
  if (!weapons) return weapons.error();
  return character;
}

Result<Character> validate_draft(const Rulebook& rules, Character character) {
  return character.ruleset == Ruleset::fifth_edition
             ? validate_fifth_edition(rules, std::move(character), true)
             : validate(rules, std::move(character));
}

Result<Character> validate(const Rulebook& rules, Character character) {
  auto valid = validate_as_played(rules, std::move(character));
  if (!valid || valid->ruleset != Ruleset::basic_fantasy) return valid;
  const auto within = check_race_and_class_limits(rules.basic_fantasy, *valid);
  if (!within) return within.error();
  return valid;
}

}  // namespace rk
