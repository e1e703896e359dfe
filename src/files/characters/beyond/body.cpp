#include "files/characters/beyond/source.hpp"

// AC, speed and hit points.
namespace rk::foreign::beyond {
namespace {

constexpr int shield_type = 4;

struct Worn {
  Node item;
  int ac = 0;  // with its magic and the DEX that it allows
};

int armor_type(Node item) { return figure_in(item["definition"]["armorTypeId"]).value_or(0); }

int magic_of(const Source& source, Node item) {
  int total = 0;
  for (const auto& grant : source.grants_of(item)) {
    if (grant.type == "bonus" && grant.subtype == "armor-class" && grant.always_holds) {
      total = bounded(total + source.amount_of(grant));
    }
  }
  return is_awake(item) ? total : 0;
}

// The best of those equipped.
Worn worn_of(const Source& source, bool is_shield) {
  const int dex = source.modifier(Ability::DEX);
  const int medium_cap = std::max({2, source.highest_set("ac-max-dex-armored-modifier").value_or(0),
                                   source.highest_set("ac-max-dex-modifier").value_or(0)});
  const std::vector dex_by_type{dex, std::min(dex, medium_cap), 0, 0};
  Worn best;
  for (const auto item : source.data["inventory"].items()) {
    const auto* allowed = row_for_level(dex_by_type, armor_type(item));
    if (!allowed || !is_set(item["equipped"]) || (armor_type(item) == shield_type) != is_shield) {
      continue;
    }
    const int ac =
        figure_in(item["definition"]["armorClass"]).value_or(0) + magic_of(source, item) + *allowed;
    if (!best.item || ac > best.ac) best = {item, ac};
  }
  return best;
}

int unarmored_ac(const Source& source, bool has_shield) {
  int dex = source.modifier(Ability::DEX);
  for (const auto* cap : {"ac-max-dex-unarmored-modifier", "ac-max-dex-modifier"}) {
    dex = std::min(dex, source.highest_set(cap).value_or(dex));
  }
  const int agile = source.has("ignore", "unarmored-dex-ac-bonus") ? 0 : dex;
  int best = std::max(10 + source.modifier(Ability::DEX),
                      source.highest_set("minimum-base-armor").value_or(0) + agile);
  for (const auto* grant : source.grants("set", "unarmored-armor-class")) {
    const bool is_a_monks = ability_in(grant->node["statId"]) == Ability::WIS;
    if (!(is_a_monks && has_shield)) best = std::max(best, 10 + agile + source.amount_of(*grant));
  }
  return best + source.bonus("unarmored-armor-class");
}

// Armor and shields have their own counted with them.
int other_ac_bonuses(const Source& source) {
  std::set<std::string> armor_ids;
  int off_hand_weapons = 0;
  for (const auto item : source.data["inventory"].items()) {
    if (armor_type(item) != 0) armor_ids.insert(text_in(item["definition"]["id"]));
    if (is_set(item["equipped"]) && is_set(source.edit(HandEdit::off_hand, text_in(item["id"])))) {
      ++off_hand_weapons;
    }
  }
  int total = off_hand_weapons > 0 ? source.bonus("dual-wield-armor-class") : 0;
  for (const auto* grant : source.grants("bonus", "armor-class")) {
    if (grant->is_of_item() && armor_ids.contains(text_in(grant->node["componentId"]))) continue;
    if (grant->always_holds) total = bounded(total + source.amount_of(*grant));
  }
  return total + source.edited(HandEdit::ac_magic) + source.edited(HandEdit::ac_misc);
}

int armor_class(const Source& source, const Worn& armor, const Worn& shield) {
  if (const auto fixed = figure_in(source.edit(HandEdit::ac))) return *fixed;
  const int bare = unarmored_ac(source, static_cast<bool>(shield.item));
  int base = armor.item ? armor.ac + source.bonus("armored-armor-class") : bare;
  if (source.has("ignore", "unarmored-while-armored")) base = std::max(base, bare);
  return figure_in(source.edit(HandEdit::base_armor)).value_or(base) + shield.ac +
         other_ac_bonuses(source);
}

int walking_speed(const Source& source, const Worn& armor, const Worn& shield) {
  for (const auto custom : source.data["customSpeeds"].items()) {
    const auto distance = figure_in(custom["distance"]);
    if (figure_in(custom["movementId"]) == 1 && distance) return *distance;
  }
  const auto natural = figure_in(source.data["race"]["weightSpeeds"]["normal"]["walk"]);
  int speed = std::max(natural, source.highest_set("innate-speed-walking")).value_or(30);
  const bool is_heavy = armor_type(armor.item) == 3;
  for (const auto* subtype : {"speed", "speed-walking"}) {
    for (const auto* grant : source.grants("bonus", subtype)) {
      const bool holds =
          has_words(grant->restriction, "heavy armor") ? !is_heavy : grant->always_holds;
      if (holds) speed = bounded(speed + source.amount_of(*grant));
    }
  }
  if (!armor.item && !shield.item) speed += source.bonus("unarmored-movement");
  const auto needed = figure_in(armor.item["definition"]["strengthRequirement"]);
  if (needed > source.scores.STR &&
      source.grants("ignore", "heavy-armor-speed-reduction").empty()) {
    speed -= 10;
  }
  return std::max(speed, source.highest_set("speed-walking").value_or(0));
}

int max_hit_points(const Source& source) {
  const auto data = source.data;
  if (const auto fixed = figure_in(data["overrideHitPoints"]); fixed > 0) return *fixed;
  const auto base = figure_in(data["baseHitPoints"]);
  if (!base) refuse("baseHitPoints must be a number");
  int total = *base + figure_in(data["bonusHitPoints"]).value_or(0) +
              source.level * source.modifier(Ability::CON);
  for (const auto* grant : source.grants("bonus", "hit-points-per-level")) {
    const int own_levels = grant->component ? grant->component->class_level : 0;
    total =
        bounded(total + source.amount_of(*grant) * (own_levels > 0 ? own_levels : source.level));
  }
  // On an item, or with dice, it is healing.
  for (const auto* grant : source.grants("bonus", "hit-points")) {
    if (grant->is_of_item() || grant->node["dice"] || !grant->always_holds) continue;
    total = bounded(total + source.amount_of(*grant));
  }
  return std::max(total, 1);
}

}  // namespace

void read_body(const Source& source, ForeignCharacter& character) {
  const auto armor = worn_of(source, false);
  const auto shield = worn_of(source, true);
  if (const auto definition = armor.item["definition"]) {
    character.armor = {.name = name_in(definition["name"]).value_or("Armor"),
                       .base = text_in(definition["baseArmorName"]),
                       .category = static_cast<ArmorCategory>(armor_type(armor.item) - 1),
                       .base_ac = figure_in(definition["armorClass"]).value_or(10)};
  }
  character.has_shield = static_cast<bool>(shield.item);
  character.state(Figure::ac, armor_class(source, armor, shield));
  character.state(Figure::speed, walking_speed(source, armor, shield));
  character.state(Figure::max_hp, max_hit_points(source));
  character.hit_points.spent = figure_in(source.data["removedHitPoints"]);
  character.temp_hp = figure_in(source.data["temporaryHitPoints"]).value_or(0);
}

}  // namespace rk::foreign::beyond
