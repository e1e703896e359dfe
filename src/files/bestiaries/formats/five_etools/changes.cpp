#include "files/bestiaries/formats/five_etools/changes.hpp"

#include <fmt/core.h>

#include "core/rulesets/bestiary.hpp"
#include "core/rulesets/fifth_edition/formulas.hpp"
#include "files/bestiaries/formats/five_etools/replace_text.hpp"
#include "files/bestiaries/stat_block/stat_block.hpp"
#include "files/text/words.hpp"

namespace rk::importers {
namespace {

Json::array_t& as_list(Json& value) {
  if (!value.is_array()) {
    auto only = std::exchange(value, Json::array());
    if (!only.is_null()) value.push_back(std::move(only));
  }
  return *if_list(value);
}

void insert_items(Json::array_t& list, std::size_t place, Node items) {
  Json::array_t added;
  for (const auto item : items.items()) added.push_back(item.copy());
  list.insert(list.begin() + static_cast<std::ptrdiff_t>(std::min(place, list.size())),
              added.begin(), added.end());
}

// By an entry's name, by its text, by {"index": 2} or by {"regex": "..."}.
std::optional<std::size_t> position_of(const Json::array_t& list, Node wanted, MonsterCopy& copy) {
  if (const auto index = wanted["index"].integer()) {
    return *index >= 0 && *index < std::ssize(list)
               ? std::optional(static_cast<std::size_t>(*index))
               : std::nullopt;
  }
  std::optional<FilePattern> pattern;
  if (wanted["regex"]) pattern.emplace(wanted["regex"].text(), wanted["flags"].text(), copy);
  const auto name = lowered(wanted.text());
  for (std::size_t index = 0; index < list.size(); ++index) {
    const auto text = Node(&list[index]).text();
    copy.spend(100 + 8 * text.size());
    if (pattern ? pattern->is_in(text) : lowered(text) == name) return index;
  }
  return std::nullopt;
}

// With no `items`, it removes. False when the entry isn't there.
bool replace_item(Json::array_t& list, Node wanted, Node items, MonsterCopy& copy) {
  const auto place = position_of(list, wanted, copy);
  if (!place) return false;
  list.erase(list.begin() + static_cast<std::ptrdiff_t>(*place));
  insert_items(list, *place, items);
  return true;
}

void replace_or_remark(Json::array_t& list, Node wanted, Node items, MonsterCopy& copy) {
  if (replace_item(list, wanted, items, copy)) return;
  copy.remark("the copied monster has no " + in_quotes(wanted.text()) + " to change");
}

// False for a mode that isn't about lists.
bool change_list(const std::string& mode, Node change, Json& field, MonsterCopy& copy) {
  if (!mode.ends_with("arr")) return false;
  auto& list = as_list(field);
  const auto items = change["items"];
  if (mode == "appendarr" || mode == "prependarr") {
    insert_items(list, mode == "appendarr" ? list.size() : 0, items);
  } else if (mode == "insertarr") {
    const int index = change["index"].integer().value_or(-1);
    insert_items(list, index < 0 ? list.size() : static_cast<std::size_t>(index), items);
  } else if (mode == "appendifnotexistsarr") {
    for (const auto item : items.items()) {
      if (!position_of(list, item, copy)) list.push_back(item.copy());
    }
  } else if (mode == "replacearr") {
    replace_or_remark(list, change["replace"], items, copy);
  } else if (mode == "replaceorappendarr") {
    if (!replace_item(list, change["replace"], items, copy)) insert_items(list, list.size(), items);
  } else if (mode == "removearr") {
    for (const auto name : change["names"].or_else(items).items())
      replace_or_remark(list, name, {}, copy);
  } else {
    return false;
  }
  return true;
}

void change_spell_list(const std::string& mode, Node spells, Json& known, MonsterCopy& copy) {
  auto& list = as_list(known);
  if (mode == "addspells") return insert_items(list, list.size(), spells);
  for (const auto spell : spells.items()) {
    replace_or_remark(list, spell["replace"].or_else(spell), spell["with"], copy);
  }
}

// The change has the shape of the first spellcasting entry.
void change_spells(const std::string& mode, Node change, MonsterCopy& copy) {
  auto& entries = as_list(copy.field("spellcasting"));
  if (entries.empty()) return copy.remark("the copied monster has no spellcasting to change");
  auto& spellcasting = entries[0];
  for (const auto& [key, lists] : change.entries()) {
    if (lists.is_list()) change_spell_list(mode, lists, copy.field_in(spellcasting, key), copy);
    for (const auto& [group, spells] : lists.entries()) {
      auto& known = copy.field_in(copy.field_in(spellcasting, key), group);
      if (key != "spells") {
        change_spell_list(mode, spells, known, copy);
        continue;
      }
      if (spells["slots"]) copy.field_in(known, "slots") = spells["slots"].copy();
      change_spell_list(mode, spells["spells"].or_else(spells), copy.field_in(known, "spells"),
                        copy);
    }
  }
}

std::string_view ability_of_skill(std::string_view skill) {
  if (skill == "athletics") return "str";
  if (is_one_of(skill, {"acrobatics", "sleightofhand", "stealth"})) return "dex";
  if (is_one_of(skill, {"arcana", "history", "investigation", "nature", "religion"})) return "int";
  if (is_one_of(skill, {"deception", "intimidation", "performance", "persuasion"})) return "cha";
  return "wis";
}

// Each number is 1 for proficiency and 2 for expertise. A better bonus stays.
void add_proficiencies(std::string_view field, Node added, MonsterCopy& copy) {
  for (const auto& [name, times] : added.entries()) {
    copy.spend_on(Node(&copy.monster));
    const Node monster(&copy.monster);
    const auto ability = field == "save" ? name : ability_of_skill(squashed(name));
    const auto rating = monster["cr"]["cr"].or_else(monster["cr"]).text();
    const int proficiency =
        fifth_edition::proficiency_bonus_for_challenge(challenge_in_eighths(rating) ? rating : "0");
    const int bonus = fifth_edition::ability_modifier(monster[ability].integer().value_or(10)) +
                      std::clamp(times.integer().value_or(1), 0, 2) * proficiency;
    if (monster[field][name].integer() < bonus) copy.field_in(copy.field(field), name) = bonus;
  }
}

void set_property(std::string_view field, Node change, MonsterCopy& copy) {
  std::string path(field == "_" ? "" : field);
  append(path, ".", change["prop"].text());
  const auto keys = parts_of(path, ".");
  if (keys.empty() || keys.size() > 4)
    return copy.remark(in_quotes(path) + " is no field that can be set");
  Json* place = &copy.monster;
  for (const auto key : keys) {
    const auto index = whole_number(key).value_or(-1);
    const bool is_item = place->is_array() && index >= 0 && index < std::ssize(*place);
    place = is_item ? &(*place)[static_cast<std::size_t>(index)] : &copy.field_in(*place, key);
  }
  *place = change["value"].copy();
}

void apply_change(std::string_view field, Node change, MonsterCopy& copy) {
  const auto written = change["mode"].or_else(change).text();
  const auto mode = lowered(written);
  if (mode == "remove") {
    copy.fields().erase(std::string(field));
  } else if (mode == "replacetxt") {
    replace_text(field, change, copy);
  } else if (mode == "setprop") {
    set_property(field, change, copy);
  } else if (is_one_of(mode, {"addspells", "replacespells", "removespells"})) {
    change_spells(mode, change, copy);
  } else if (mode == "addskills") {
    add_proficiencies("skill", change["skills"], copy);
  } else if (mode == "addsaves") {
    add_proficiencies("save", change["saves"], copy);
  } else if (mode == "addsenses") {
    for (const auto sense : change["senses"].items()) {
      as_list(copy.field("senses"))
          .emplace_back(fmt::format("{} {} ft.", sense["type"].text(), sense["range"].text()));
    }
  } else if (!change_list(mode, change, copy.field(field), copy)) {
    copy.remark("the change " + in_quotes(written) + " isn't supported, so it isn't applied");
  }
}

}  // namespace

void apply_changes(Node changes, MonsterCopy& copy) {
  // Changes to the whole monster come last, so they also reach what the others add.
  for (const bool wants_whole : {false, true}) {
    for (const auto& [field, list] : changes.entries()) {
      if ((field == "*" || field == "_") != wants_whole) continue;
      for (const auto change : list.items()) {
        apply_change(field, change, copy);
        copy.spend_on(Node(&copy.monster));
      }
    }
  }
}

}  // namespace rk::importers
