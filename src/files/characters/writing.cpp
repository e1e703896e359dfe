#include "files/characters/writing.hpp"

#include <boost/json/parse.hpp>

#include "core/rulesets/basic_fantasy/formulas.hpp"
#include "protocol/codec/write.hpp"

namespace rk::characters {
namespace {

template <class T>
json::value as_json(const T& value) {
  return json::parse(codec::to_json(value));
}

json::object by_id(const std::vector<NamedFigure>& figures) {
  json::object group;
  for (const auto& figure : figures) {
    auto& cell = group[figure.id];
    if (figure.value) cell = *figure.value;
    if (figure.mark) cell = *figure.mark;
  }
  return group;
}

json::object by_spell_level(std::vector<int> slots) {
  slots.resize(basic_fantasy::spell_levels);
  json::object group;
  for (const int count : slots) group[fmt::format("level_{}", group.size() + 1)] = count;
  return group;
}

json::object fifth_edition_file(Character character) {
  character.other_fields.reset();
  return as_json(character).as_object();
}

json::object basic_fantasy_file(const Character& character, const Sheet& sheet) {
  PerAbility<int> modifiers;
  for (const auto ability : all_abilities) modifiers[ability] = sheet.abilities[ability].modifier;

  json::object file;
  file["name"] = as_json(character.name);
  file["race"] = as_json(character.species);
  file["class"] = as_json(character.class_);
  file["level"] = sheet.level;
  file["xp"] = character.xp.value_or(0).value;
  file["abilities"] = as_json(character.abilities);
  file["ability_mods"] = as_json(modifiers);
  if (character.rolled_hp) file["hp"] = sheet.max_hp;
  file["ac"] = sheet.ac;
  for (const auto& figure : table_figures(sheet)) file[figure.key()] = figure.value();
  file["weapons"] = as_json(character.weapons);
  if (!character.special_abilities.empty()) {
    file["special_abilities"] = as_json(character.special_abilities);
  }
  if (character.speed_override) file["speed_override"] = sheet.speed;
  return file;
}

// Nothing that the file already says is replaced.
void add_unknown(json::object& file, const json::object& unknown) {
  for (const auto& entry : unknown) {
    const auto [place, is_new] = file.emplace(entry.key(), entry.value());
    if (is_new) continue;
    auto& ours = place->value();
    const auto& theirs = entry.value();
    if (ours.is_object() && theirs.is_object()) {
      add_unknown(ours.get_object(), theirs.get_object());
    } else if (ours.is_array() && theirs.is_array()) {
      for (const auto& item : theirs.get_array()) ours.get_array().push_back(item);
    } else if (ours == json::array()) {
      ours = theirs;
    }
  }
}

// Some files list finding traps by itself. The rule book has one chance to find and to remove.
void match_find_traps(json::object& file) {
  auto* skills = field_in(file, {"thief_skills"}).if_object();
  if (!skills || !LooseFields(*skills).has("find_traps")) return;
  const auto chance = field_in(*skills, {"remove_traps"});
  field_in(*skills, {"find_traps"}) = chance;
}

}  // namespace

json::object table_figures(const Sheet& sheet) {
  json::object figures;
  if (!sheet.basic_fantasy) return figures;
  figures["attack_bonus"] = sheet.basic_fantasy->attack_bonus;
  figures["saving_throws"] = by_id(sheet.basic_fantasy->saving_throws);
  figures["spell_slots"] = by_spell_level(sheet.spell_slots);
  figures["thief_skills"] = by_id(sheet.basic_fantasy->thief_skills);
  figures["turn_undead"] = by_id(sheet.basic_fantasy->turn_undead);
  return figures;
}

json::object file_of(const Character& character, const Sheet& sheet, const json::object& unknown) {
  auto file =
      sheet.basic_fantasy ? basic_fantasy_file(character, sheet) : fifth_edition_file(character);
  add_unknown(file, unknown);
  if (sheet.basic_fantasy) match_find_traps(file);
  return file;
}

void set_level_fields(json::object& file, const Character& character, const Sheet& sheet) {
  field_in(file, {"level"}) = character.level.value;
  if (!sheet.basic_fantasy) return;
  field_in(file, {"hp", "rolledHp"}) = sheet.max_hp;
  for (const auto& figure : table_figures(sheet)) {
    auto& field = field_in(file, {figure.key()});
    if (!field.is_object() || !figure.value().is_object()) {
      field = figure.value();
      continue;
    }
    for (const auto& entry : figure.value().get_object()) {
      field_in(field.get_object(), {entry.key()}) = entry.value();
    }
  }
  match_find_traps(file);
}

}  // namespace rk::characters
