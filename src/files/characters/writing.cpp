#include "files/characters/writing.hpp"

#include "core/rulesets/basic_fantasy/formulas.hpp"
#include "core/rulesets/rulebook.hpp"
#include "protocol/codec/write.hpp"

namespace rk::characters {
namespace {

template <class T>
Json as_json(const T& value) {
  return Json::parse(codec::to_json(value));
}

Json by_id(const std::vector<NamedFigure>& figures) {
  auto group = Json::object();
  for (const auto& figure : figures) {
    auto& cell = group[figure.id];
    if (figure.value) cell = *figure.value;
    if (figure.mark) cell = *figure.mark;
  }
  return group;
}

Json by_spell_level(std::vector<int> slots) {
  slots.resize(basic_fantasy::spell_levels);
  auto group = Json::object();
  for (const int count : slots) group[fmt::format("level_{}", group.size() + 1)] = count;
  return group;
}

Json fifth_edition_file(Character character) {
  character.other_fields.reset();
  return as_json(character);
}

Json basic_fantasy_file(const Character& character, const Sheet& sheet) {
  PerAbility<int> modifiers;
  for (const auto ability : all_abilities) modifiers[ability] = sheet.abilities[ability].modifier;

  auto file = Json::object();
  file["name"] = as_json(character.name);
  file["race"] = as_json(character.species);
  file["class"] = as_json(character.class_);
  file["level"] = sheet.level;
  file["xp"] = character.xp.value_or(0).value;
  file["abilities"] = as_json(character.abilities);
  file["ability_mods"] = as_json(modifiers);
  if (character.rolled_hp) file["hp"] = sheet.max_hp;
  file["ac"] = sheet.ac;
  for (const auto figures = table_figures(sheet); const auto& figure : figures.items())
    file[figure.key()] = figure.value();
  file["weapons"] = as_json(character.weapons);
  if (!character.special_abilities.empty()) {
    file["special_abilities"] = as_json(character.special_abilities);
  }
  if (character.speed_override) file["speed_override"] = sheet.speed;
  return file;
}

// Nothing that the file already says is replaced.
void add_unknown(Json& file, const Json& unknown) {
  for (const auto& entry : unknown.items()) {
    const auto [place, is_new] = file.emplace(entry.key(), Json(entry.value()));
    if (is_new) continue;
    auto& ours = *place;
    const auto& theirs = entry.value();
    if (ours.is_object() && theirs.is_object()) {
      add_unknown(ours, theirs);
    } else if (ours.is_array() && theirs.is_array()) {
      for (const auto& item : theirs) ours.push_back(item);
    } else if (ours == Json::array()) {
      ours = theirs;
    }
  }
}

// An older file's own use of a key that is now needed moves to another.
void set_aside(Json& fields, std::string_view name) {
  for (const auto& key : LooseFields(fields).keys_for({name})) {
    auto value = std::move(fields.at(key));
    fields.erase(key);
    auto free_key = "old " + key;
    while (fields.contains(free_key)) free_key.insert(0, "old ");
    fields[free_key] = std::move(value);
  }
}

// Some files list finding traps by itself. The rule book has one chance to find and to remove.
void match_find_traps(Json& file) {
  auto& skills = field_in(file, {"thief_skills"});
  if (!skills.is_object() || !LooseFields(skills).has("find_traps")) return;
  const auto chance = field_in(skills, {"remove_traps"});
  field_in(skills, {"find_traps"}) = chance;
}

}  // namespace

Json table_figures(const Sheet& sheet) {
  auto figures = Json::object();
  if (!sheet.basic_fantasy) return figures;
  figures["attack_bonus"] = sheet.basic_fantasy->attack_bonus;
  figures["saving_throws"] = by_id(sheet.basic_fantasy->saving_throws);
  figures["spell_slots"] = by_spell_level(sheet.spell_slots);
  figures["thief_skills"] = by_id(sheet.basic_fantasy->thief_skills);
  figures["turn_undead"] = by_id(sheet.basic_fantasy->turn_undead);
  return figures;
}

Json file_of(const Character& character, const Sheet& sheet, const Json& unknown) {
  auto file =
      sheet.basic_fantasy ? basic_fantasy_file(character, sheet) : fifth_edition_file(character);
  auto rest = unknown;
  if (character.classes) set_aside(rest, "classes");
  if (character.build) set_aside(rest, "build");
  add_unknown(file, rest);
  if (sheet.basic_fantasy) match_find_traps(file);
  return file;
}

void set_level_fields(Json& file, const Character& character, const Sheet& sheet) {
  field_in(file, {"level"}) = character.level.value;
  if (!sheet.basic_fantasy) return;
  field_in(file, {"hp", "rolledHp"}) = sheet.max_hp;
  for (const auto figures = table_figures(sheet); const auto& figure : figures.items()) {
    auto& field = field_in(file, {figure.key()});
    if (!field.is_object() || !figure.value().is_object()) {
      field = figure.value();
      continue;
    }
    for (const auto& entry : figure.value().items()) {
      field_in(field, {entry.key()}) = entry.value();
    }
  }
  match_find_traps(file);
}

void set_chosen_fields(Json& file, const Character& before, const Character& after,
                       const Json& unknown) {
  if (after.ruleset != Ruleset::fifth_edition) return;
  const auto old = as_json(before);
  for (const auto now = as_json(after); const auto& entry : now.items()) {
    const auto& key = entry.key();
    if (old.contains(key) && old.at(key) == entry.value()) continue;
    auto value = entry.value();
    const auto unused = LooseFields(unknown).keys_for({key});
    const bool has_other_spells = (key == "spells" || key == "unpreparedSpells") &&
                                  unused.size() == 1 && unknown.at(unused.front()).is_array();
    if (has_other_spells) {
      for (const auto& name : unknown.at(unused.front())) value.push_back(name);
    } else if (!unused.empty()) {
      set_aside(file, key);
    }
    field_in(file, {key}) = std::move(value);
  }
}

}  // namespace rk::characters
