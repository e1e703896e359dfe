#include "files/characters/reading.hpp"

#include <algorithm>

#include "core/rulesets/basic_fantasy/formulas.hpp"
#include "core/rulesets/characters.hpp"
#include "core/rulesets/rulebook.hpp"
#include "core/vocabulary/look_up.hpp"
#include "core/vocabulary/name_match.hpp"
#include "files/characters/build_fields.hpp"
#include "files/characters/foreign_files.hpp"
#include "files/characters/writing.hpp"
#include "files/characters/wrong_files.hpp"
#include "files/text/loose_json.hpp"
#include "files/text/words.hpp"
#include "protocol/codec/read.hpp"

namespace rk::characters {
namespace {

constexpr int score_without_modifier = 10;

std::string_view long_name_of(Ability ability) {
  constexpr std::array names{"strength",     "dexterity", "constitution",
                             "intelligence", "wisdom",    "charisma"};
  return names.at(static_cast<std::size_t>(ability));
}

// Leaves the limits of texts and lists, and the words for them, to the strict codec.
template <class T>
void read_strictly(std::string_view name, Json value, T& target) {
  Json holder;
  holder[std::string(name)] = std::move(value);
  const codec::Input root(holder, codec::Dialect::wire);
  if (const auto field = root.field(name)) codec::Reader::read(*field, target);
}

Name take_name(LooseFields& fields, FieldNames names, const char* otherwise = nullptr) {
  const auto value = fields.take(names);
  if (!value && !otherwise) fields.fail(*names.begin(), "is required");
  Name name;
  read_strictly(*names.begin(), value ? *value : Json(otherwise), name);
  return name;
}

template <int Min, int Max>
void take_optional(LooseFields& fields, FieldNames names, std::optional<Int<Min, Max>>& target) {
  if (const auto number = fields.take_integer(names, Min, Max)) target = *number;
}

Ruleset take_ruleset(LooseFields& fields) {
  const auto stated = fields.take_text({"ruleset"});
  if (!stated && fields.has("species") && !fields.has("hp")) {
    fields.fail("ruleset", "is required for a 5e character. Add \"ruleset\": \"5e\"");
  }
  if (!stated) return Ruleset::basic_fantasy;
  for (const auto ruleset : {Ruleset::fifth_edition, Ruleset::basic_fantasy}) {
    if (is_same_name(*stated, name_of(ruleset))) return ruleset;
  }
  fields.fail("ruleset", "must be one of: 5e, basic-fantasy");
}

// Basic Fantasy may leave scores out, but not beside a key that could be one of them misspelled.
void take_scores(LooseFields& fields, Character& character) {
  const bool is_basic = character.ruleset == Ruleset::basic_fantasy;
  const int min = is_basic ? basic_fantasy::min_score : 1;
  const int max = is_basic ? basic_fantasy::max_score : limits::ability_score;
  auto scores = fields.take_object({"abilities", "ability scores"});
  std::optional<Ability> missing;
  for (const auto ability : all_abilities) {
    const auto score = scores.take_integer({name_of(ability), long_name_of(ability)}, min, max);
    if (!score && !missing) missing = ability;
    character.abilities[ability] = score.value_or(score_without_modifier);
  }
  if (missing && !(is_basic && scores.rest().empty()))
    scores.fail(name_of(*missing), "is required");
  fields.keep("abilities", scores);
}

void take_species_choices(LooseFields& fields, Character& character) {
  auto choices = fields.take_list({"speciesChoices"});
  for (const auto ability : all_abilities) {
    const std::array names{Spelling(name_of(ability)), Spelling(long_name_of(ability))};
    for (auto& choice : choices) {
      if (choice.is_string() && std::ranges::count(names, Spelling(*if_text(choice))) > 0) {
        choice = name_of(ability);
      }
    }
  }
  read_strictly("speciesChoices", std::move(choices), character.species_choices);
}

// Older files may use these keys in their own way, so what isn't plainly ours stays unknown.
void take_edition(LooseFields& fields, Character& character) {
  const auto keys = fields.keys_for({"edition"});
  if (keys.size() != 1) return;
  const auto& stated = fields.rest().at(keys.front());
  character.edition =
      importers::enum_named<Edition>(stated.is_string() ? *if_text(stated) : stated.dump());
  if (character.edition) fields.take({"edition"});
}

void take_spells(LooseFields& fields, const Rulebook& rules, std::string_view name,
                 std::optional<SpellNames>& spells) {
  const auto keys = fields.keys_for({name});
  if (keys.size() != 1) return;
  const auto listed = fields.rest().at(keys.front());
  if (!listed.is_array()) return;
  SpellNames known;
  auto others = Json::array();
  for (const auto& item : listed) {
    const auto* spell =
        item.is_string() ? find_bundled_spell(rules, *if_text(item), Edition::of_2014) : nullptr;
    if (!spell) {
      others.push_back(item);
    } else if (!is_among(known, (*spell)->name)) {
      known.push_back((*spell)->name);
    }
  }
  if (known.empty() && !others.empty()) return;
  spells = std::move(known);
  fields.take({name});
  fields.keep(name, std::move(others));
}

void take_fifth_edition(LooseFields& fields, const Rulebook& rules, Character& character) {
  take_edition(fields, character);
  take_spells(fields, rules, "spells", character.spells);
  take_spells(fields, rules, "unpreparedSpells", character.unprepared_spells);
  character.species = take_name(fields, {"species", "race"});
  take_species_choices(fields, character);
  read_strictly("skills", fields.take_list({"skills"}), character.skills);
  read_strictly("weapons", fields.take_list({"weapons"}), character.weapons);
  read_strictly("specialAbilities", fields.take_list({"specialAbilities"}),
                character.special_abilities);
  take_optional(fields, {"armorBonus", "armour bonus"}, character.armor_bonus);
  take_optional(fields, {"speedOverride"}, character.speed_override);
}

void take_stated_modifiers(LooseFields& fields, Character& character) {
  auto modifiers = fields.take_object({"ability_mods"});
  for (const auto ability : all_abilities) {
    std::optional<StatedModifier> stated;
    take_optional(modifiers, {name_of(ability), long_name_of(ability)}, stated);
    if (!stated || *stated == basic_fantasy::ability_modifier(character, ability)) continue;
    if (!character.modifier_overrides) character.modifier_overrides.emplace();
    (*character.modifier_overrides)[ability] = stated;
  }
  fields.keep("ability_mods", modifiers);
}

// Returns the items that are no weapon of ours.
Json arm_from(const Json& items, const Rulebook& rules, Character& character) {
  const auto& weapons = rules.fifth_edition.of(Edition::of_2014).weapons;
  std::vector<Spelling> names;
  names.reserve(weapons.size());
  for (const auto& weapon : weapons) names.emplace_back(weapon.id);
  auto others = Json::array();
  for (const auto& item : items) {
    const auto name =
        item.is_string() ? std::ranges::find(names, Spelling(*if_text(item))) : names.end();
    if (name == names.end()) {
      others.push_back(item);
    } else {
      character.weapons.emplace_back((weapons.begin() + (name - names.begin()))->id);
    }
  }
  return others;
}

// Other programs write these files, so a weapon that we don't know is kept, not refused.
void take_known_weapons(LooseFields& fields, const Rulebook& rules, Character& character) {
  if (auto listed = fields.take({"weapons"})) {
    if (listed->is_array()) *listed = arm_from(*listed, rules, character);
    fields.keep("weapons", std::move(*listed));
    return;
  }
  const auto inventory = LooseFields(fields).take({"inventory"});
  if (inventory && inventory->is_array()) arm_from(*inventory, rules, character);
}

void take_basic_fantasy(LooseFields& fields, const Rulebook& rules, Character& character) {
  character.species = take_name(fields, {"race", "species"}, "human");
  take_stated_modifiers(fields, character);
  take_optional(fields, {"hp", "rolledHp"}, character.rolled_hp);
  if (const auto ac = fields.take_integer({"ac"}, 0, limits::armor_class)) {
    character.armor_bonus = *ac - basic_fantasy::unarmored_ac(character);
  } else {
    take_optional(fields, {"armor_bonus"}, character.armor_bonus);
  }
  take_known_weapons(fields, rules, character);
  read_strictly("special_abilities", fields.take_list({"special_abilities"}),
                character.special_abilities);
  take_optional(fields, {"speed_override"}, character.speed_override);
}

// The tables give these again, so only keys that they lack are worth keeping.
void drop_table_figures(LooseFields& fields, const Sheet& sheet) {
  for (const auto figures = table_figures(sheet); const auto& figure : figures.items()) {
    if (!figure.value().is_object()) {
      fields.take({figure.key()});
      continue;
    }
    auto group = fields.take_object({figure.key()});
    for (const auto& entry : figure.value().items()) group.take({entry.key()});
    fields.keep(figure.key(), group);
  }
}

Character take_character(LooseFields& fields, const Rulebook& rules) {
  Character character{.ruleset = take_ruleset(fields)};
  character.name = take_name(fields, {"name"}, "Unnamed");
  character.class_ = take_name(fields, {"class"});
  const auto level = fields.take_integer({"level"}, 1, limits::level);
  if (!level) fields.fail("level", "is required");
  character.level = *level;
  take_optional(fields, {"xp"}, character.xp);
  take_scores(fields, character);
  if (character.ruleset == Ruleset::basic_fantasy) {
    take_basic_fantasy(fields, rules, character);
  } else {
    take_fifth_edition(fields, rules, character);
  }
  return character;
}

// Throws codec::InputError.
ReadFile read_own_file(const Rulebook& rules, Json whole) {
  LooseFields fields(whole);
  auto stated = take_character(fields, rules);
  std::optional<body::ImportNotes> notes;
  if (stated.ruleset == Ruleset::fifth_edition) {
    auto warnings = take_classes_and_build(fields, rules, stated);
    if (!warnings.empty()) notes = {"Roundkeeper", std::move(warnings)};
  }
  auto character = validate_as_played(rules, std::move(stated));
  if (!character) throw codec::InputError(character.error());
  drop_table_figures(fields, sheet_of(rules, *character));
  return {std::move(whole), std::move(*character), fields.rest(), std::move(notes)};
}

}  // namespace

Result<ReadFile> read_file(const Rulebook& rules, std::string_view bytes) try {
  auto whole = parse_loosely(bytes);
  if (!whole) return other_kind_of_bytes(bytes).value_or(whole.error());
  if (auto adopted = read_foreign(rules, *whole)) {
    auto& [character, notes] = *adopted;
    auto ours = file_of(character, sheet_of(rules, character), Json::object());
    return ReadFile{std::move(ours), std::move(character), Json::object(), std::move(notes)};
  }
  if (auto other = other_kind_of_json(importers::Node(&*whole))) return std::move(*other);
  return read_own_file(rules, std::move(*whole));
} catch (const codec::InputError& problem) {
  return problem.rejection;
}

}  // namespace rk::characters
