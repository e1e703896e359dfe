#include "files/characters/foundry/foundry.hpp"

#include "files/characters/foundry/actor.hpp"

namespace rk::foreign::foundry {
namespace {

void require_character(Node root) {
  const auto game =
      name_in(root["_stats"]["systemId"].or_else(root["flags"]["exportSource"]["system"]));
  if (game && *game != "dnd5e") {
    refuse(fmt::format("this is a Foundry actor for the game system {}, and only dnd5e is read",
                       game->c_str()));
  }
  const auto type = name_in(root["type"]).value_or("unknown");

  if (type != "character") {
    refuse(fmt::format("this is a Foundry {} actor. Export a player's character instead",
                       type == "npc" ? "monster, an npc" : type.c_str()));
  }
}

void read_classes(const Actor& actor, ForeignCharacter& character) {
  const auto classes = class_items(actor);
  for (const auto* each : classes) {
    character.classes.push_back({.name = each->name,
                                 .id = each->identifier(),
                                 .level = figure_in(each->node("system.levels")).value_or(1),
                                 .subclass = name_in(each->node("system.subclass")),
                                 .hit_die = each->hit_die()});
  }
  total_level(character.classes);
  character.edition = classes.front()->edition().value_or(Edition::of_2014);
  for (std::size_t at = 0; at < classes.size(); ++at) {
    if (const auto* subclass = actor.subclass_of(*classes[at])) {
      character.classes[at].subclass = subclass->name;
      character.classes[at].subclass_id = subclass->identifier();
    }
  }
}

// Before there were such items, these fields held the names.
void read_origin(const Actor& actor, ForeignCharacter& character) {
  auto& species = character.species;
  species.name = name_in(actor.node("system.details.race"));
  character.background = name_in(actor.node("system.details.background"));
  for (const auto& item : actor.items) {
    if (item.type == "background") character.background = item.name;
    if (item.type == "feat" && item.kind() == "race") species.lineage_hints.push_back(item.name);
    if (item.type != "race") continue;
    species.name = item.name;
    species.id = item.identifier();
    species.edition = item.edition();
  }
}

void read_defenses(const Actor& actor, ForeignCharacter& character) {
  for (const auto& [key, kind] : {std::pair{"dr", ModifierKind::resistance},
                                  {"di", ModifierKind::immunity},
                                  {"dv", ModifierKind::vulnerability},
                                  {"ci", ModifierKind::immunity}}) {
    const auto path = fmt::format("system.traits.{}.", key);
    auto words = actor.words(path + "value");
    words.insert(actor.text(path + "custom"));
    const bool has_exceptions = !actor.words(path + "bypasses").empty();
    for (const auto& word : words) {
      const auto name = as_name(word);
      const bool always =
          !has_exceptions || !is_one_of(word, {"bludgeoning", "piercing", "slashing"});
      if (name && !(always && character.defend(kind, word))) {
        character.notes.add(heading::unread, fmt::format("{} to {}", name_of(kind), name->c_str()));
      }
    }
  }
}

}  // namespace

bool is_actor(Node root) {
  return root["type"] && root["items"].is_list() &&
         root["system"].or_else(root["data"]).is_object();
}

ForeignCharacter read(const Rulebook& rules, Node root) {
  require_character(root);
  ForeignCharacter character{.format = "Foundry", .name = name_in(root["name"])};
  Actor actor(root, character.notes);
  character.xp = number_in(actor.node("system.details.xp.value"));
  for (const auto ability : all_abilities) {
    const auto path = ability_path(ability, "value");
    const auto score = figure_in(actor.node(path));
    if (!score) refuse(path + " must be a number");
    character.scores[ability] = *score;
  }
  read_classes(actor, character);
  actor.prepare(total_level(character.classes));
  read_origin(actor, character);
  read_checks(rules, actor, character);
  read_body(actor, character);
  read_defenses(actor, character);
  read_weapons(actor, character);
  read_magic(actor, character);
  read_features(actor, character);
  return character;
}

}  // namespace rk::foreign::foundry
