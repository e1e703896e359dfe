#include "files/characters/beyond/beyond.hpp"

#include "core/rulesets/fifth_edition/formulas.hpp"
#include "files/characters/beyond/source.hpp"

namespace rk::foreign::beyond {
namespace {

bool is_revised_class(Node entry) {
  return is_revised(entry["definition"]) ||
         std::ranges::any_of(entry["classFeatures"].items(), [](Node each) {
           return has_words(text_in(each["definition"]["name"]), "core traits");
         });
}

void read_classes(Node data, ForeignCharacter& character) {
  for (const auto entry : class_entries(data)) {
    const auto name = name_in(entry["definition"]["name"]);
    if (!name) refuse("one of this character's classes has no name");
    if (character.classes.empty() && is_revised_class(entry)) character.edition = Edition::of_2024;
    character.classes.push_back({.name = *name,
                                 .level = figure_in(entry["level"]).value_or(0),
                                 .subclass = name_in(entry["subclassDefinition"]["name"]),
                                 .hit_die = figure_in(entry["definition"]["hitDice"])});
  }
}

void read_origin(Node data, ForeignCharacter& character) {
  const auto race = data["race"];
  auto& species = character.species;
  species.name = name_in(race["fullName"].or_else(race["baseName"]));
  if (is_revised(race)) {
    species.edition = Edition::of_2024;
  } else if (!race["sources"].items().empty() && is_set(race["isLegacy"])) {
    species.edition = Edition::of_2014;
  }
  for (const auto option : data["options"]["race"].items()) {
    species.lineage_hints.push_back(text_in(option["definition"]["name"]));
  }
  const auto background = data["background"];
  const bool is_custom = is_set(background["hasCustomBackground"]);
  character.background = name_in(background[is_custom ? "customBackground" : "definition"]["name"]);
}

void note_the_rest(const Source& source, Notes& notes) {
  const auto data = source.data;
  for (const auto& name : source.switched_on) {
    notes.add("Switched on in the file, and not counted until it is used here", name);
  }
  for (const auto each : data["creatures"].items()) {
    const auto name = name_in(each["name"].or_else(each["definition"]["name"]));
    if (name) notes.add("Companions and shapes aren't imported", *name);
  }
  for (const auto each : data["customProficiencies"].items()) {
    const auto name = name_in(each["name"]);
    if (name && figure_in(each["type"]) == 1) notes.add(heading::unread, *name);
  }
  if (!data["conditions"].items().empty()) notes.add("Conditions and exhaustion aren't imported");
  if (std::ranges::any_of(source.components, [](const Component& each) {
        return each.is_active && each.feature.trait.name == "Infuse Item";
      })) {
    notes.add("D&D Beyond's file doesn't say which items are infused. Add their bonuses by hand");
  }
}

}  // namespace

Node character_in(Node root) {
  for (const auto data : {root, root["data"], root["character"], root["data"]["character"]}) {
    if (data["baseHitPoints"] && data["classes"].is_list() &&
        (data["modifiers"].is_object() || data["stats"].is_list())) {
      return data;
    }
  }
  return {};
}

ForeignCharacter read(const Rulebook& rules, Node data) {
  constexpr int by_milestones = 1;
  ForeignCharacter character{.format = "D&D Beyond", .name = name_in(data["name"])};
  if (figure_in(data["preferences"]["progressionType"]) != by_milestones) {
    character.xp = number_in(data["currentXp"]);
  }
  read_classes(data, character);
  read_origin(data, character);

  Source source(data);
  source.level = total_level(character.classes);
  read_scores(source, character);
  source.proficiency =
      fifth_edition::proficiency_bonus(source.level) + source.bonus("proficiency-bonus");
  read_checks(rules, source, character);
  read_body(source, character);
  read_weapons(rules, source, character);
  read_magic(source, character);
  read_features(rules, source, character);
  note_the_rest(source, character.notes);
  return character;
}

}  // namespace rk::foreign::beyond
