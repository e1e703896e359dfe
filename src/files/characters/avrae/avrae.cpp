#include "files/characters/avrae/avrae.hpp"

#include "core/rulesets/fifth_edition/formulas.hpp"
#include "core/vocabulary/name_match.hpp"
#include "files/characters/foreign/formula.hpp"

namespace rk::foreign::avrae {
namespace {

std::vector<Node> with_overrides(Node list, Node added) {
  auto all = added.items();
  for (const auto each : list.items()) all.push_back(each);
  return all;
}

const CharacterClass* rules_class(const EditionTables& tables, const ForeignClass& theirs) {
  return find_entry(tables.classes, lowered(theirs.name));
}

void read_scores_and_saves(Node root, ForeignCharacter& character) {
  std::set<Ability> given;
  for (const auto& [key, value] : root["stats"].entries()) {
    const auto ability = ability_named(key);
    const auto score = figure_in(value);
    if (!ability || !score || !given.insert(*ability).second) continue;
    character.scores[*ability] = std::clamp(*score, 1, limits::creature_score);
    character.state(Figure::score, ability_key(*ability), character.scores[*ability]);
    const auto save = root["saves"][std::string(key) + "Save"];
    if (figure_in(save["prof"]) >= 1) character.saves.push_back(*ability);
    if (const auto total = figure_in(save["value"])) {
      character.state(Figure::save, ability_key(*ability), *total);
    }
  }
  if (given.size() < all_abilities.size()) refuse("stats must hold all six ability scores");
}

void read_skills(const Rulebook& rules, Node skills, ForeignCharacter& character) {
  for (const auto& skill : rules.fifth_edition.skills) {
    const auto entry = skills[squashed(skill.id)];
    const auto training = figure_in(entry["prof"]);
    if (training >= 1) character.skills.emplace_back(skill.id);
    if (training >= 2) character.expertise.emplace_back(skill.id);
    if (const auto total = figure_in(entry["value"])) {
      character.state(Figure::skill, skill.id, *total);
    }
  }
  if (const auto total = figure_in(skills["initiative"]["value"])) {
    character.state(Figure::initiative, *total);
  }
}

// The starting class is the one whose saves it has. Subclasses are in a variable, if anywhere.
void read_classes(const EditionTables& tables, Node root, ForeignCharacter& character) {
  const auto variable = parse_loose_json(text_in(root["cvars"]["subclass"]));
  const auto subclasses = variable ? Node(&*variable) : Node();
  for (const auto& [key, level] : root["levels"]["classes"].entries()) {
    const auto name = as_name(importers::shortened(key, limits::name_chars));
    if (!name || figure_in(level) == 0) continue;
    character.classes.push_back({.name = *name,
                                 .level = figure_in(level).value_or(0),
                                 .subclass = name_in(subclasses[*name + "Level"])});
  }
  std::ranges::stable_partition(character.classes, [&](const ForeignClass& each) {
    const auto* known = rules_class(tables, each);
    return known && std::ranges::all_of(known->saves, [&](Ability save) {
             return is_among(character.saves, save);
           });
  });
}

// Slots that no class of our rules gives are those of a class or subclass that they lack.
void infer_casting(const Rulebook& rules, int attack_bonus, ForeignCharacter& character) {
  const auto& tables = rules.fifth_edition.of(character.edition);
  const auto casts = [&](const ForeignClass& each) {
    const auto* known = rules_class(tables, each);
    return known && known->spellcasting;
  };
  const bool has_slots =
      std::ranges::any_of(character.slots.max, [](const auto& count) { return count > 0; });
  if (!has_slots || std::ranges::any_of(character.classes, casts)) return;
  auto& caster = *std::ranges::max_element(character.classes, {}, [&](const ForeignClass& each) {
    return std::pair(!rules_class(tables, each), each.level);
  });
  const int modifier =
      attack_bonus - fifth_edition::proficiency_bonus(total_level(character.classes));
  const auto ability =
      std::ranges::min({Ability::INT, Ability::WIS, Ability::CHA}, {}, [&](Ability each) {
        return std::abs(fifth_edition::ability_modifier(character.scores[each]) - modifier);
      });
  caster.casting = {ability,
                    rules_class(tables, caster) ? CasterKind::third : CasterKind::half_rounded_up};
  character.notes.add("The file doesn't say how it casts, so check the ability and later slots of",
                      caster.name);
}

void read_spellbook(const Rulebook& rules, Node root, ForeignCharacter& character) {
  const auto book = root["spellbook"];
  auto& slots = character.slots;
  slots.max_counts_pact_slots = true;
  const int pact_spent =
      figure_in(book["max_pact_slots"]).value_or(0) - figure_in(book["num_pact_slots"]).value_or(0);
  slots.pact.spent = pact_spent;
  for (std::size_t at = 0; at < slots.max.size(); ++at) {
    const auto level = std::to_string(at + 1);
    const auto max = slots.max.at(at) = figure_in(book["max_slots"][level]);
    const auto left = figure_in(book["slots"][level]);
    const bool holds_pact = text_in(book["pact_slot_level"]) == level;
    if (max && left) slots.ordinary.at(at).spent = *max - *left - (holds_pact ? pact_spent : 0);
  }
  const auto attack_bonus = figure_in(book["sab"]);
  if (const auto dc = figure_in(book["dc"]); dc > 0) {
    character.state(Figure::spell_save_dc, *dc);
    if (attack_bonus) character.state(Figure::spell_attack, *attack_bonus);
  }
  infer_casting(rules, attack_bonus.value_or(0), character);
  for (const auto spell : with_overrides(book["spells"], root["overrides"]["spells"])) {
    const auto name = name_in(spell["name"].or_else(spell));
    const bool is_ready =
        !spell["prepared"] || is_set(spell["prepared"]) || figure_in(spell["level"]) == 0;
    if (!name) continue;
    character.spells.push_back(
        {.name = *name, .readiness = is_ready ? Readiness::prepared : Readiness::unprepared});
  }
}

Node first_step(Node steps, std::string_view type) {
  for (const auto step : steps.items()) {
    if (text_in(step["type"]) == type) return step;
    if (const auto inner = first_step(step["effects"], type)) return inner;
  }
  return {};
}

// "1d8 + 3 [piercing] + 1d6 [fire]". Returns what the first part has besides dice.
std::optional<int> read_damage(std::string_view text, Arm& arm) {
  std::optional<int> flat;
  for (const auto part : importers::parts_of(text, "]")) {
    const auto bracket = std::min(part.find('['), part.size());
    const auto amount = work_out(part.substr(0, bracket));
    if (!amount) return std::nullopt;
    std::optional<DamageType> type;
    for (const auto& word : search_words(part.substr(bracket))) {
      if (!type) type = enum_named<DamageType>(word);
    }
    if (!flat) {
      flat = amount->constant;
      arm.damage = amount->dice.empty() ? DiceText("1") : amount->only_dice();
      arm.damage_type = type;
    } else if (const auto dice = amount->whole()) {
      add_if_room(arm.extra_damage, {*dice, type});
    }
  }
  return flat;
}

void read_attack(const Rulebook& rules, Node attack, const Name& name,
                 ForeignCharacter& character) {
  const auto roll = first_step(attack["automation"], "attack");
  const auto to_hit = figure_in(roll["attackBonus"].or_else(attack["bonus"]));
  const auto damage = first_step(roll["hit"], "damage")["damage"].or_else(attack["damage"]);
  Arm arm{.name = name};
  const auto flat = read_damage(text_in(damage), arm);
  if (!to_hit || !flat) return character.notes.add(heading::unread, name);
  for (const auto& weapon : rules.fifth_edition.of(character.edition).weapons) {
    if (!has_words(name, weapon.name)) continue;
    arm.base = weapon.id;
    add_once(character.weapon_proficiencies, weapon.id);
  }
  character.weapons.push_back({arm, to_hit, flat});
}

void read_attacks(const Rulebook& rules, Node root, ForeignCharacter& character) {
  for (const auto attack : with_overrides(root["attacks"], root["overrides"]["attacks"])) {
    const auto name = name_in(attack["name"]);
    // A versatile weapon is listed once for each grip, and a cantrip among the spells too.
    if (!name || name->starts_with("2-Handed ")) continue;
    if (find_bundled_spell(rules, *name, character.edition)) {
      character.spells.push_back({.name = *name});
    } else if (character.has_room_for_weapon(*name)) {
      read_attack(rules, attack, *name, character);
    }
  }
}

void read_features(Node root, ForeignCharacter& character) {
  for (const auto counter : root["consumables"].items()) {
    const auto name = name_in(counter["name"]);
    const auto max = figure_in(counter["maxv"]);
    const auto reset = text_in(counter["reset"]);
    if (!name) continue;
    if (max.value_or(0) < 1 || !is_one_of(reset, {"short", "long"})) {
      character.notes.add(heading::unread, *name);
      continue;
    }
    const ForeignUses uses{.max = std::min(*max, limits::counter_uses),
                           .depletion = {.left = figure_in(counter["value"])},
                           .refill = reset == "short" ? Refill::short_rest : Refill::long_rest};
    character.features.push_back({.trait = {.name = *name}, .uses = uses});
  }
  for (const auto action : root["actions"].items()) {
    if (const auto name = name_in(action["name"])) {
      character.features.push_back({.trait = {.name = *name}});
    }
  }
}

void read_defenses(Node lists, ForeignCharacter& character) {
  for (const auto& [key, kind] : {std::pair{"resist", ModifierKind::resistance},
                                  {"immune", ModifierKind::immunity},
                                  {"vuln", ModifierKind::vulnerability}}) {
    for (const auto each : lists[key].items()) {
      const auto type = name_in(each["dtype"].or_else(each));
      const bool always = each["unless"].items().empty() && each["only"].items().empty();
      if (type && !(always && character.defend(kind, *type))) {
        character.notes.add(heading::unread, fmt::format("{} to {}", name_of(kind), type->c_str()));
      }
    }
  }
}

}  // namespace

bool is_character(Node root) {
  return root["levels"]["classes"].is_object() && root["stats"].is_object() &&
         (root["sheet_type"] || root["stats"]["prof_bonus"]);
}

ForeignCharacter read(const Rulebook& rules, Node root) {
  ForeignCharacter character{.format = "Avrae",
                             .name = name_in(root["name"]),
                             .species = {.name = name_in(root["race"])},
                             .background = name_in(root["background"])};
  character.edition =
      enum_named<Edition>(text_in(root["options_v2"]["version"])).value_or(Edition::of_2014);
  read_scores_and_saves(root, character);
  read_classes(rules.fifth_edition.of(character.edition), root, character);
  total_level(character.classes);
  read_skills(rules, root["skills"], character);
  if (const auto ac = figure_in(root["ac"])) character.state(Figure::ac, *ac);
  if (const auto max = figure_in(root["max_hp"]); max > 0) character.state(Figure::max_hp, *max);
  character.hit_points.left = figure_in(root["hp"]);
  character.temp_hp = figure_in(root["temp_hp"]).value_or(0);
  read_spellbook(rules, root, character);
  read_attacks(rules, root, character);
  read_features(root, character);
  read_defenses(root["resistances"], character);
  character.notes.add(
      "Avrae's file has no armor, feats or speed. The figures that it states are kept as they are");
  return character;
}

}  // namespace rk::foreign::avrae
