#include <fmt/format.h>

#include <set>

#include "core/rulesets/basic_fantasy/formulas.hpp"
#include "core/rulesets/characters.hpp"
#include "core/rulesets/rulebook.hpp"
#include "core/vocabulary/look_up.hpp"
#include "core/vocabulary/name_match.hpp"

namespace rk {
namespace {

// Replaces a typed name with its entry's id.
template <class Entry>
Result<const Entry*> standardise(Name& typed, const std::vector<Entry>& table,
                                 std::string_view field) {
  if (const auto* entry = find_entry(table, typed)) return entry;
  std::vector<std::string_view> ids;
  for (const auto& entry : table) {
    ids.push_back(entry.id);
    if (!is_same_name(typed, entry.id)) continue;
    typed = entry.id;
    return &entry;
  }
  return invalid(std::string(field), "can't be \"{}\". It must be one of: {}",
                 std::string_view(typed), fmt::join(ids, ", "));
}

// A name given twice counts once.
template <class Entry>
Result<void> standardise_each(std::vector<Name>& names, const std::vector<Entry>& table,
                              std::string_view field) {
  std::vector<Name> distinct;
  for (std::size_t index = 0; index < names.size(); ++index) {
    const auto entry = standardise(names[index], table, fmt::format("{}[{}]", field, index));
    if (!entry) return entry.error();
    if (!is_among(distinct, names[index])) distinct.push_back(names[index]);
  }
  names = std::move(distinct);
  return {};
}

Result<void> check_species_choices(const Species& species, const std::vector<Ability>& chosen) {
  if (!species.choice) {
    if (chosen.empty()) return {};
    return invalid("speciesChoices", "must be empty: {} has nothing to choose", species.name);
  }
  const auto& choice = *species.choice;
  std::set<Ability> allowed_and_chosen;
  std::vector<std::string_view> allowed;
  for (const auto ability : choice.from) {
    allowed.push_back(name_of(ability));
    if (is_among(chosen, ability)) allowed_and_chosen.insert(ability);
  }
  if (std::ssize(chosen) == choice.count && allowed_and_chosen.size() == chosen.size()) return {};
  return invalid("speciesChoices", "must name {} different abilities for {}, out of: {}",
                 choice.count, species.name, fmt::join(allowed, ", "));
}

Rejection only_for(std::string_view field, std::string_view ruleset) {
  return invalid(std::string(field), "is only for {} characters", ruleset);
}

Result<void> standardise_choices(const FifthEditionTables& tables, Character& character) {
  const auto species = standardise(character.species, tables.species, "species");
  if (!species) return species.error();
  const auto calling = standardise(character.class_, tables.classes, "class");
  if (!calling) return calling.error();
  if (character.rolled_hp) return only_for("rolledHp", "Basic Fantasy");
  if (character.modifier_overrides) return only_for("modifierOverrides", "Basic Fantasy");
  if (auto chosen = check_species_choices(**species, character.species_choices); !chosen) {
    return chosen;
  }
  return standardise_each(character.skills, tables.skills, "skills");
}

// A name that the rule book lacks may be a table's own spell, so it stays as it was typed.
void standardise_spells(const Rulebook& rules, Character& character) {
  std::set<std::string> seen;
  for (auto* names : {&character.spells, &character.unprepared_spells}) {
    if (!*names) continue;
    for (auto& name : **names) {
      const auto* spell =
          find_bundled_spell(rules, name, character.edition.value_or(Edition::of_2014));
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

}  // namespace

Result<Character> validate_as_played(const Rulebook& rules, Character character) {
  const auto choices = character.ruleset == Ruleset::basic_fantasy
                           ? standardise_choices(rules.basic_fantasy, character)
                           : standardise_choices(rules.fifth_edition, character);
  if (!choices) return choices.error();
  const auto weapons = standardise_each(character.weapons, rules.fifth_edition.weapons, "weapons");
  if (!weapons) return weapons.error();
  standardise_spells(rules, character);
  return character;
}

Result<Character> validate(const Rulebook& rules, Character character) {
  auto valid = validate_as_played(rules, std::move(character));
  if (!valid || valid->ruleset != Ruleset::basic_fantasy) return valid;
  const auto within = check_race_and_class_limits(rules.basic_fantasy, *valid);
  if (!within) return within.error();
  return valid;
}

}  // namespace rk
