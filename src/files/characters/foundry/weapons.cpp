#include "files/characters/foundry/actor.hpp"

namespace rk::foreign::foundry {
namespace {

struct DamagePart {
  std::string formula;
  std::optional<DamageType> type;
};

// What an item says of its attack, in either generation of the format.
struct AttackTerms {
  std::string ability;
  std::string bonus;
  bool is_flat = false;
  bool is_ranged = false;
  std::vector<DamagePart> parts;
  std::string versatile;
};

DamagePart part_in(Node part) {
  const auto types = part["types"].items();
  return {formula_of(part), enum_named<DamageType>(types.empty() ? "" : text_in(types.front()))};
}

AttackTerms terms_before_activities(const Item& item) {
  const auto system = item.node("system");
  AttackTerms terms{
      .ability = item.text("system.ability"),
      .bonus = item.text(system["attack"] ? "system.attack.bonus" : "system.attackBonus"),
      .is_flat = item.is_on("system.attack.flat"),
      .is_ranged = item.text("system.actionType") == "rwak",
      .versatile = item.text("system.damage.versatile")};
  for (const auto part : system["damage"]["parts"].items()) {
    const auto pair = part.items();
    if (pair.empty()) continue;
    terms.parts.push_back({text_in(pair.front()), enum_named<DamageType>(text_in(pair.back()))});
  }
  return terms;
}

AttackTerms terms_of_activity(const Actor& actor, const Item& item, Node activity) {
  const auto attack = activity["attack"];
  const auto range = text_in(attack["type"]["value"]);
  AttackTerms terms{.ability = item.text("activities[attack].attack.ability"),
                    .bonus = text_in(attack["bonus"]),
                    .is_flat = is_set(attack["flat"]),
                    .is_ranged = range.empty() ? item.kind().ends_with('R') : range == "ranged",
                    .versatile = formula_of(item.node("system.damage.versatile"))};
  if (terms.ability.empty()) terms.ability = text_in(attack["ability"]);
  importers::append(terms.bonus, "+", item.text("activities[attack].attack.bonus"));
  auto base = part_in(item.node("system.damage.base"));
  const auto includes_base = activity["damage"]["includeBase"];
  if (!base.formula.empty() && (!includes_base || is_set(includes_base))) {
    // The modifier is added unless the formula has it, or is a plain number.
    const auto worked = work_out(base.formula, actor.variables);
    if (worked && !worked->dice.empty()) base.formula += "+@mod";
    terms.parts.push_back(base);
  }
  for (const auto part : activity["damage"]["parts"].items()) terms.parts.push_back(part_in(part));
  return terms;
}

Few<Name> properties_of(const Item& item) {
  static const std::map<std::string, Name> names{
      {"amm", "ammunition"}, {"fin", "finesse"},    {"hvy", "heavy"},
      {"lgt", "light"},      {"lod", "loading"},    {"rch", "reach"},
      {"thr", "thrown"},     {"two", "two-handed"}, {"ver", "versatile"}};
  Few<Name> properties;
  for (const auto& word : item.words("system.properties")) {
    if (names.contains(word)) properties.push_back(names.at(word));
  }
  return properties;
}

std::optional<Ability> ability_of(const Actor& actor, const Item& item, const AttackTerms& terms) {
  if (terms.ability == "none") return std::nullopt;
  const bool by_casting = terms.ability == "spellcasting";
  const auto stated =
      ability_named(by_casting ? actor.text("system.attributes.spellcasting") : terms.ability);
  if (stated) return stated;
  if (item.words("system.properties").contains("fin") || item.kind() == "natural") {
    return actor.modifier(Ability::DEX) > actor.modifier(Ability::STR) ? Ability::DEX
                                                                       : Ability::STR;
  }
  const bool is_ranged =
      item.kind().ends_with('R') || (terms.is_ranged && !item.kind().ends_with('M'));
  return is_ranged ? Ability::DEX : Ability::STR;
}

bool is_proficient_with(const Item& item, const Names& proficiencies) {
  if (!item.text("system.proficient").empty()) return item.is_on("system.proficient");
  const auto kind = item.kind();
  return kind == "natural" || is_among(proficiencies, item.base()) ||
         (!kind.empty() && is_among(proficiencies, kind.substr(0, kind.size() - 1)));
}

// Returns what the first part has besides dice.
std::optional<int> read_damage(const AttackTerms& terms, const Variables& variables, Arm& arm,
                               Notes& notes) {
  std::optional<int> flat;
  for (const auto& [formula, type] : terms.parts) {
    const auto worked = work_out(formula, variables);
    if (!worked) {
      notes.add(heading::partly_read, arm.name);
      break;
    }
    if (!flat) {
      flat = worked->constant;
      arm.damage = worked->dice.empty() ? DiceText("1") : worked->only_dice();
      arm.damage_type = type;
    } else if (const auto dice = worked->whole()) {
      add_if_room(arm.extra_damage, {*dice, type});
    }
  }
  arm.versatile_damage = work_out(terms.versatile, variables).value_or(Worked{}).only_dice();
  return flat;
}

void read_weapon(const Actor& actor, const Item& item, ForeignCharacter& character) {
  const auto attacks = item.activities("attack");
  const auto terms = attacks.empty() ? terms_before_activities(item)
                                     : terms_of_activity(actor, item, attacks.front());
  const int magic = item.is_awake() ? actor.number_at(item, "system.magicalBonus") : 0;
  Arm arm{.name = item.name,
          .base = as_name(item.base()),
          .bonus = std::clamp(magic, -limits::stated_modifier, limits::stated_modifier),
          .kind = terms.is_ranged && !item.kind().ends_with('M') ? WeaponKind::ranged
                                                                 : WeaponKind::melee,
          .ability = ability_of(actor, item, terms),
          .properties = properties_of(item),
          .is_proficient = is_proficient_with(item, character.weapon_proficiencies)};
  const int modifier = arm.ability ? actor.modifier(*arm.ability) : 0;
  const std::string bonuses = terms.is_ranged ? "system.bonuses.rwak." : "system.bonuses.mwak.";
  int to_hit = actor.number(terms.bonus, item.name);
  if (!terms.is_flat) {
    to_hit += modifier + magic + (*arm.is_proficient ? actor.proficiency : 0) +
              actor.number_at(bonuses + "attack");
  }
  auto variables = actor.variables;
  variables["mod"] = std::to_string(modifier);
  auto flat = read_damage(terms, variables, arm, character.notes);
  if (flat) *flat += magic + actor.number_at(bonuses + "damage");
  if (item.is_partly_read || attacks.size() > 1 || !item.activities("save").empty() ||
      !item.activities("damage").empty() || item.is_on("system.save.ability")) {
    character.notes.add(heading::partly_read, item.name);
  }
  character.weapons.push_back({arm, to_hit, flat});
}

}  // namespace

void read_weapons(const Actor& actor, ForeignCharacter& character) {
  for (auto word : actor.words("system.traits.weaponProf.value")) {
    if (word == "sim") word = "simple";
    if (word == "mar") word = "martial";
    if (const auto name = as_name(word)) add_once(character.weapon_proficiencies, *name);
  }
  for (const auto& word : actor.words("system.traits.weaponProf.mastery.value")) {
    if (const auto name = as_name(word)) add_once(character.masteries, *name);
  }
  auto weapons = actor.items_of("weapon");
  std::ranges::stable_partition(weapons,
                                [](const Item* item) { return item->is_on("system.equipped"); });
  for (const auto* item : weapons) {
    if (character.has_room_for_weapon(item->name)) read_weapon(actor, *item, character);
  }
}

}  // namespace rk::foreign::foundry
