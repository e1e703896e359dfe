#include "core/vocabulary/name_match.hpp"
#include "files/characters/beyond/source.hpp"
#include "files/characters/foreign/formula.hpp"

namespace rk::foreign::beyond {
namespace {

// "Crossbow, Light" is "crossbow-light" in a subtype.
std::string slug_of(std::string_view name) {
  std::string slug;
  for (const auto& word : search_words(name)) importers::append(slug, "-", word);
  return slug;
}

bool has_property(const Arm& arm, const char* property) {
  return is_among(*arm.properties, Name(property));
}

Few<Name> properties_in(Node definition) {
  Few<Name> properties;
  for (const auto each : definition["properties"].items()) {
    const auto name = lowered(text_in(each["name"]));
    if (is_one_of(name, {"ammunition", "finesse", "heavy", "light", "loading", "reach", "thrown",
                         "two-handed", "versatile"})) {
      add_once(properties, name);
    }
  }
  return properties;
}

std::optional<DiceText> versatile_dice(Node definition) {
  for (const auto each : definition["properties"].items()) {
    const auto dice = work_out(text_in(each["notes"]));
    if (text_in(each["name"]) == "Versatile" && dice) return dice->only_dice();
  }
  return std::nullopt;
}

class WeaponReader {
 public:
  WeaponReader(const Source& source, ForeignCharacter& character)
      : source_(source),
        character_(character),
        has_martial_arts_(std::ranges::any_of(source.components, [](const Component& each) {
          return each.is_active && each.feature.trait.name == "Martial Arts";
        })) {}

  void read_item(Node item) {
    const auto name = source_.item_name(item);
    if (!name || !character_.has_room_for_weapon(*name)) return;
    const auto definition = item["definition"];
    const auto id = text_in(item["id"]);
    const bool is_ranged = figure_in(definition["attackType"]) == 2;
    Arm arm{.name = *name,
            .base = name_in(definition["type"]),
            .kind = is_ranged ? WeaponKind::ranged : WeaponKind::melee,
            .damage_type = enum_named<DamageType>(text_in(definition["damageType"])),
            .versatile_damage = versatile_dice(definition),
            .properties = properties_in(definition),
            .is_proficient = is_proficient(item)};
    const auto dice = dice_in(definition["damage"]);
    const int fixed = dice ? dice->constant : figure_in(definition["fixedDamage"]).value_or(0);
    arm.damage = dice ? dice->only_dice() : Worked{.constant = fixed}.whole();
    arm.ability = best_ability(item, arm);
    if (is_awake(item)) add_magic(item, arm);

    const int shared = source_.modifier(*arm.ability) + arm.bonus.value_or(0);
    const int to_hit = shared + (*arm.is_proficient ? source_.proficiency : 0) +
                       added("bonus", arm) + source_.edited(HandEdit::to_hit_bonus, id);
    ForeignWeapon weapon{arm, figure_in(source_.edit(HandEdit::to_hit, id)).value_or(to_hit)};
    if (arm.damage) {
      weapon.flat_damage =
          fixed + shared + added("damage", arm) + source_.edited(HandEdit::damage_bonus, id);
    }
    character_.weapons.push_back(std::move(weapon));
  }

  // Claws, or an attack that the player wrote. Says whether it is an attack.
  bool read_action(Node action, const Name& name) {
    const auto range = figure_in(action["attackTypeRange"].or_else(action["rangeId"]));
    const auto ability = ability_in(action["abilityModifierStatId"].or_else(action["statId"]));
    const auto dice = dice_in(action["dice"].or_else(action));
    if (!range || !ability || !dice || action["saveStatId"]) return false;
    if (!character_.has_room_for_weapon(name)) return true;
    Arm arm{.name = name,
            .kind = range == 2 ? WeaponKind::ranged : WeaponKind::melee,
            .ability = ability,
            .damage = dice->only_dice(),
            .damage_type = damage_type_in(action["damageTypeId"]),
            .is_proficient = is_set(action["isProficient"])};
    if (has_martial_arts_ && is_set(action["isMartialArts"])) {
      arm.ability = best_of({*ability, Ability::DEX});
    }
    const int modifier = source_.modifier(*arm.ability);
    const int to_hit = modifier + (*arm.is_proficient ? source_.proficiency : 0) +
                       figure_in(action["toHitBonus"]).value_or(0);
    character_.weapons.push_back(
        {arm, figure_in(action["fixedToHit"]).value_or(to_hit),
         modifier + dice->constant + figure_in(action["damageBonus"]).value_or(0)});
    return true;
  }

 private:
  bool is_marked(Node item, HandEdit mark) const {
    return is_set(source_.edit(mark, text_in(item["id"])));
  }

  bool is_proficient(Node item) const {
    const auto definition = item["definition"];
    const std::vector categories{"simple-weapons", "martial-weapons", "firearms"};
    const auto* category =
        row_for_level(categories, figure_in(definition["categoryId"]).value_or(0));
    return (category && source_.has("proficiency", *category)) ||
           source_.has("proficiency", slug_of(text_in(definition["type"]))) ||
           is_marked(item, HandEdit::pact_weapon);
  }

  bool is_monk_weapon(Node item, const Arm& arm) const {
    const auto definition = item["definition"];
    const auto slug = slug_of(text_in(definition["type"]));
    const bool is_light_or_simple =
        figure_in(definition["categoryId"]) == 1 || has_property(arm, "light");
    return is_set(definition["isMonkWeapon"]) || is_marked(item, HandEdit::dedicated_weapon) ||
           source_.has("monk-weapon", slug) || source_.has("kensei", slug) ||
           (character_.edition == Edition::of_2024 && arm.kind == WeaponKind::melee &&
            is_light_or_simple);
  }

  Ability best_of(const std::vector<Ability>& abilities) const {
    return std::ranges::max(abilities, {}, [&](Ability each) { return source_.modifier(each); });
  }

  Ability best_ability(Node item, const Arm& arm) const {
    std::vector open{arm.kind == WeaponKind::ranged ? Ability::DEX : Ability::STR};
    if (has_property(arm, "finesse") || (has_martial_arts_ && is_monk_weapon(item, arm))) {
      open.insert(open.end(), {Ability::STR, Ability::DEX});
    }
    const bool pact_uses_charisma = character_.edition == Edition::of_2024 ||
                                    source_.has("enable-feature", "enable-hex-weapon");
    if (is_marked(item, HandEdit::hex_weapon) ||
        (pact_uses_charisma && is_marked(item, HandEdit::pact_weapon))) {
      open.push_back(Ability::CHA);
    }
    for (const auto ability : all_abilities) {
      if (is_set(item["definition"]["magic"]) &&
          source_.has("bonus", "magic-item-attack-with-" + long_name(ability))) {
        open.push_back(ability);
      }
    }
    for (const auto& grant : source_.grants_of(item)) {
      const auto ability = ability_named(grant.subtype.substr(0, grant.subtype.find('-')));
      if (grant.type == "replace-weapon-ability" && ability) open.push_back(*ability);
    }
    return best_of(open);
  }

  void add_magic(Node item, Arm& arm) {
    int bonus = 0;
    for (const auto& grant : source_.grants_of(item)) {
      const auto type = enum_named<DamageType>(grant.subtype);
      const bool is_bonus = grant.type == "bonus" && grant.subtype == "magic";
      if (!is_bonus && !(grant.type == "damage" && type)) continue;
      const auto dice = dice_in(grant.node["dice"].or_else(grant.node["die"]))
                            .value_or(Worked{.constant = source_.amount_of(grant)});
      if (!grant.restriction.empty()) {
        character_.notes.add(heading::partly_read, arm.name);
      } else if (is_bonus) {
        bonus = bounded(bonus + dice.constant);
      } else if (const auto text = dice.whole()) {
        add_if_room(arm.extra_damage, {*text, type});
      }
    }
    arm.bonus = std::clamp(bonus, -limits::stated_modifier, limits::stated_modifier);
  }

  int added(std::string_view type, const Arm& arm) const {
    const std::string kind(name_of(*arm.kind));
    const std::string grip = has_property(arm, "two-handed") ? "two-handed" : "one-handed";
    int total = 0;
    for (const auto& subtype :
         {std::string("weapon-attacks"), kind + "-attacks", kind + "-weapon-attacks",
          grip + "-weapon-attacks", fmt::format("{}-{}-attacks", grip, kind),
          long_name(*arm.ability) + "-attacks", slug_of(arm.base.value_or(""))}) {
      total += source_.sum(type, subtype);
    }
    return total;
  }

  const Source& source_;
  ForeignCharacter& character_;
  bool has_martial_arts_;
};

// A mastery is named "Sap (Longsword)".
void read_weapon_training(const Rulebook& rules, const Source& source,
                          ForeignCharacter& character) {
  std::vector<Spelling> known{Spelling("simple"), Spelling("martial")};
  for (const auto& weapon : rules.fifth_edition.of(character.edition).weapons) {
    known.emplace_back(weapon.id);
  }
  for (const auto& grant : source.grants()) {
    if (grant.type == "proficiency") {
      const auto name = as_name(grant.subtype.substr(0, grant.subtype.find("-weapons")));
      if (name && is_among(known, Spelling(*name))) add_once(character.weapon_proficiencies, *name);
    } else if (grant.type == "weapon-mastery") {
      const auto label = text_in(grant.node["friendlySubtypeName"]);
      const auto tail = label.substr(label.find('(') + 1);
      const auto inner = tail.substr(0, tail.find(')'));
      const auto name =
          as_name(label.empty() ? grant.subtype.substr(grant.subtype.find('-') + 1) : inner);
      if (name) add_once(character.masteries, *name);
    }
  }
}

}  // namespace

void read_weapons(const Rulebook& rules, Source& source, ForeignCharacter& character) {
  read_weapon_training(rules, source, character);
  WeaponReader reader(source, character);
  auto items = source.data["inventory"].items();
  std::ranges::stable_partition(items, [](Node item) { return is_set(item["equipped"]); });
  for (const auto item : items) {
    const auto definition = item["definition"];
    const bool is_weapon = text_in(definition["filterType"]) == "Weapon" || definition["damage"];
    if (is_weapon && text_in(definition["type"]) != "Ammunition") reader.read_item(item);
  }
  for (const auto* group : {"race", "class", "feat"}) {
    for (const auto action : source.data["actions"][group].items()) {
      const auto name = name_in(action["name"]);
      if (name && source.is_in_force(group, action)) reader.read_action(action, *name);
    }
  }
  for (const auto action : source.data["customActions"].items()) {
    const auto name = name_in(action["name"]);
    if (name && !reader.read_action(action, *name)) {
      character.features.push_back({.trait = {.name = *name}});
    }
  }
}

}  // namespace rk::foreign::beyond
