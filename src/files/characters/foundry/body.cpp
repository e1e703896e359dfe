#include "files/characters/foundry/actor.hpp"

// AC, speed and hit points.
namespace rk::foreign::foundry {
namespace {

// Foundry takes the first that is equipped.
const Item* worn(const Actor& actor, std::initializer_list<std::string_view> kinds) {
  for (const auto* item : actor.items_of("equipment")) {
    if (item->is_on("system.equipped") && is_one_of(item->kind(), kinds)) return item;
  }
  return nullptr;
}

int protection_of(const Actor& actor, const Item& item) {
  return actor.number_at(item, "system.armor.value") +
         (item.is_awake() ? actor.number_at(item, "system.armor.magicalBonus") : 0);
}

int allowed_dex(const Actor& actor, const Item* armor) {
  const int dex = actor.modifier(Ability::DEX);
  if (!armor) return dex;
  if (armor->kind() == "heavy") return 0;
  if (armor->text("system.armor.dex").empty()) return dex;
  return std::min(dex, actor.number_at(*armor, "system.armor.dex"));
}

std::optional<int> armor_class(const Actor& actor, const Item* armor, const Item* shield) {
  static const std::map<std::string, std::string> formulas{
      {"", "@attributes.ac.armor + @attributes.ac.dex"},
      {"default", "@attributes.ac.armor + @attributes.ac.dex"},
      {"mage", "13 + @abilities.dex.mod"},
      {"draconic", "13 + @abilities.dex.mod"},
      {"unarmoredMonk", "10 + @abilities.dex.mod + @abilities.wis.mod"},
      {"unarmoredBarb", "10 + @abilities.dex.mod + @abilities.con.mod"},
      {"unarmoredBard", "10 + @abilities.dex.mod + @abilities.cha.mod"}};
  const std::string path = "system.attributes.ac.";
  const auto method = actor.text(path + "calc");
  const auto known = formulas.find(method);
  auto formula = known == formulas.end() ? "" : known->second;
  if (method == "flat" || method == "natural") formula = actor.text(path + "flat");
  if (method == "custom") formula = actor.text(path + "formula");

  auto variables = actor.variables;
  variables["attributes.ac.armor"] = std::to_string(armor ? protection_of(actor, *armor) : 10);
  variables["attributes.ac.dex"] = std::to_string(allowed_dex(actor, armor));
  const auto base = work_out(formula, variables);
  if (formula.empty() || !base) return std::nullopt;
  if (method == "flat") return base->constant;
  return std::max(actor.number_at(path + "min"), base->constant + actor.number_at(path + "bonus") +
                                                     (shield ? protection_of(actor, *shield) : 0));
}

std::optional<int> walking_speed(const Actor& actor) {
  const std::string path = "system.attributes.movement.";
  auto units = actor.text(path + "units");
  auto base = actor.node(path + "walk");
  for (const auto* race : actor.items_of("race")) {
    if (units.empty()) units = race->text("system.movement.units");
    base = base.or_else(race->node("system.movement.walk"));
  }
  if (!base) return std::nullopt;
  auto formula = actor.text(path + "walk");
  importers::append(formula, "+", actor.text(path + "bonus"));
  const auto feet =
      work_out(units == "m" ? "round((" + formula + ")*10/3)" : formula, actor.variables);
  return feet && feet->constant > 0 ? std::optional(feet->constant) : std::nullopt;
}

// Absent unless every level has its roll.
std::optional<int> class_hit_points(const Actor& actor, const Item& calling) {
  const auto advancements = calling.advancements("HitPoints");
  const auto die = calling.hit_die();
  if (advancements.empty() || !die) return std::nullopt;
  int total = 0;
  for (int level = figure_in(calling.node("system.levels")).value_or(1); level > 0; --level) {
    const auto taken = advancements.front()["value"][std::to_string(level)];
    auto face = figure_in(taken);
    if (text_in(taken) == "max") face = die;
    if (text_in(taken) == "avg") face = *die / 2 + 1;
    if (!face) return std::nullopt;
    total += std::max(1, *face + actor.modifier(Ability::CON));
  }
  return total;
}

std::optional<int> max_hit_points(const Actor& actor) {
  const std::string path = "system.attributes.hp.";
  int total = actor.number_at(path + "max");
  if (actor.node(path + "max")) return total > 0 ? std::optional(total) : std::nullopt;
  for (const auto* calling : actor.items_of("class")) {
    const auto gained = class_hit_points(actor, *calling);
    if (!gained) return std::nullopt;
    total += *gained;
  }
  return total + actor.level * actor.number_at(path + "bonuses.level") +
         actor.number_at(path + "bonuses.overall");
}

void state_or_note(ForeignCharacter& character, Figure figure, std::optional<int> value,
                   const std::string& label) {
  if (value) return character.state(figure, *value);
  character.notes.add("The file doesn't settle this, so it is as the rules give it", label);
}

}  // namespace

void read_body(const Actor& actor, ForeignCharacter& character) {
  const auto* armor = worn(actor, {"light", "medium", "heavy"});
  const auto* shield = worn(actor, {"shield"});
  if (armor) {
    character.armor = {.name = armor->name,
                       .base = armor->base(),
                       .category = *enum_named<ArmorCategory>(armor->kind()),
                       .base_ac = actor.number_at(*armor, "system.armor.value")};
  }
  character.has_shield = shield != nullptr;
  state_or_note(character, Figure::ac, armor_class(actor, armor, shield), "AC");
  state_or_note(character, Figure::speed, walking_speed(actor), "speed");
  state_or_note(character, Figure::max_hp, max_hit_points(actor), "maximum HP");
  character.hit_points.left = figure_in(actor.node("system.attributes.hp.value"));
  character.temp_hp = figure_in(actor.node("system.attributes.hp.temp")).value_or(0);
}

}  // namespace rk::foreign::foundry
