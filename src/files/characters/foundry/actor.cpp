#include "files/characters/foundry/actor.hpp"

#include "core/rulesets/fifth_edition/formulas.hpp"
#include "core/vocabulary/name_match.hpp"

namespace rk::foreign::foundry {
namespace {

bool is_enchantment(Node effect) {
  return text_in(effect["flags"]["dnd5e"]["type"].or_else(effect["type"])) == "enchantment";
}

// Lists in older versions are objects by id in later ones.
std::vector<Node> members_of_type(Node collection, std::string_view type) {
  auto members = collection.is_list() ? collection.items() : std::vector<Node>();
  for (const auto& [id, member] : collection.entries()) members.push_back(member);
  std::erase_if(members, [&](Node each) { return text_in(each["type"]) != type; });
  return members;
}

void sort_by_priority(std::vector<Change>& changes) {
  std::ranges::stable_sort(changes, {}, &Change::priority);
}

std::string effect_name(Node effect) { return text_in(effect["name"].or_else(effect["label"])); }

bool is_passing(Node effect) {
  const auto duration = effect["duration"];
  return figure_in(duration["seconds"]) > 0 || figure_in(duration["rounds"]) > 0 ||
         figure_in(duration["turns"]) > 0 || figure_in(duration["value"]) > 0;
}

// The entry for the highest level reached.
Node scale_entry(Node scale, int level) {
  Node found;
  for (int each = 0; each <= level; ++each) found = scale[std::to_string(each)].or_else(found);
  return found;
}

}  // namespace

Item::Item(Node stored)
    : Document(stored), id(text_in(stored["_id"])), type(keyword_in(stored["type"])) {
  std::vector<Change> enchantments;
  for (const auto effect : stored["effects"].items()) {
    if (is_set(effect["disabled"])) continue;
    const auto origin = text_in(effect["origin"]);
    // An enchantment with no origin is one that the item gives to others.
    const bool is_applied =
        is_enchantment(effect) && !origin.empty() && !origin.ends_with("." + id);
    if (!is_applied && (is_enchantment(effect) || !is_set(effect["transfer"]))) continue;
    for (auto& change : changes_in(effect)) {
      is_partly_read |= is_applied && change.key.ends_with("damage.parts");
      (is_applied ? enchantments : changes).push_back(std::move(change));
    }
  }
  sort_by_priority(enchantments);
  for (const auto& change : enchantments) apply(change);
  name = as_name(text("name")).value_or("Unnamed");
  if (!is_in_use()) changes.clear();
}

bool Item::is_awake() const {
  return !is_one_of(text("system.attunement"), {"required", "1"}) || is_on("system.attuned");
}

bool Item::is_in_use() const {
  return is_awake() && (!node("system.equipped") || is_on("system.equipped"));
}

std::string Item::kind() const {
  const auto system = node("system");
  return text_in(
      system["type"]["value"].or_else(system["weaponType"]).or_else(system["armor"]["type"]));
}

std::string Item::base() const {
  return text_in(node("system.type.baseItem").or_else(node("system.baseItem")));
}

std::string Item::identifier() const {
  auto stated = text("system.identifier");
  if (!stated.empty()) return stated;
  for (const auto& word : search_words(name)) importers::append(stated, "-", word);
  return stated;
}

std::optional<Edition> Item::edition() const {
  return enum_named<Edition>(text("system.source.rules"));
}

std::optional<int> Item::hit_die() const {
  const auto die =
      work_out(text_in(node("system.hd.denomination").or_else(node("system.hitDice"))));
  return die && !die->dice.empty() ? std::optional(die->dice.front().sides) : std::nullopt;
}

std::vector<Node> Item::advancements(std::string_view of_type) const {
  return members_of_type(node("system.advancement"), of_type);
}

std::vector<Node> Item::activities(std::string_view of_type) const {
  return members_of_type(node("system.activities"), of_type);
}

Actor::Actor(Node stored, Notes& notes) : Document(stored), notes_(notes) {
  for (const auto each : stored["items"].items()) {
    places_.emplace(text_in(each["_id"]), items.size());
    const auto& item = items.emplace_back(each);
    if (!is_one_of(item.type, {"class", "subclass", "race", "background", "feat", "spell", "weapon",
                               "equipment", "consumable", "tool", "loot", "container", "backpack",
                               "facility"})) {
      notes.add(heading::unread, item.name);
    }
  }
  places_.erase("");
  read_own_effects();
}

void Actor::read_own_effects() {
  // Older versions copied an item's effects onto its owner.
  std::set<std::string> on_items;
  for (const auto& item : items) {
    for (const auto effect : item.node("effects").items()) {
      if (is_set(effect["transfer"])) on_items.insert(item.id + effect_name(effect));
    }
  }
  for (const auto effect : node("effects").items()) {
    const auto origin = text_in(effect["origin"]);
    const auto name = as_name(effect_name(effect)).value_or("Effect");
    if (is_set(effect["disabled"]) ||
        on_items.contains(origin.substr(origin.rfind('.') + 1) + effect_name(effect))) {
      continue;
    }
    auto changes = changes_in(effect);
    if (changes.empty()) {
      notes_.add("Conditions and other passing effects aren't imported", name);
      continue;
    }
    if (is_passing(effect)) {
      notes_.add("Counted as in the file, so remove it from the sheet when it ends", name);
    }
    own_effects.emplace_back(name, std::move(changes));
  }
}

std::vector<const Item*> Actor::items_of(std::string_view type) const {
  std::vector<const Item*> found;
  for (const auto& item : items) {
    if (item.type == type) found.push_back(&item);
  }
  return found;
}

const Item* Actor::find_item(const std::string& id) const {
  const auto place = places_.find(id);
  return place == places_.end() ? nullptr : &items[place->second];
}

const Item* Actor::subclass_of(const Item& calling) const {
  const auto identifier = calling.identifier();
  for (const auto* each : items_of("subclass")) {
    if (each->text("system.classIdentifier") == identifier) return each;
  }
  return nullptr;
}

int Actor::number(const std::string& formula, const std::string& what) const {
  const auto worked = work_out(formula, variables);
  if (!worked || !worked->dice.empty()) {
    notes_.add("Has a formula that wasn't understood or rolls dice, which isn't counted", what);
  }
  return worked ? worked->constant : 0;
}

int Actor::number_at(const std::string& path) const { return number(text(path), path); }

int Actor::number_at(const Item& item, const std::string& path) const {
  return number(item.text(path), item.name);
}

int Actor::modifier(Ability ability) const {
  return fifth_edition::ability_modifier(scores[ability]);
}

void Actor::name_scores() {
  for (const auto ability : all_abilities) {
    const auto score = work_out(text(ability_path(ability, "value")), variables);
    if (score) scores[ability] = std::clamp(score->constant, 1, limits::creature_score);
    if (!score) notes_.add(heading::unread, "an effect on " + ability_key(ability));
    const auto start = "abilities." + lowered(name_of(ability));
    variables[start + ".value"] = std::to_string(scores[ability]);
    variables[start + ".mod"] = std::to_string(modifier(ability));
    variables[start + ".dc"] = std::to_string(8 + proficiency + modifier(ability));
  }
}

void Actor::name_scale_values(const Item& item, int its_level) {
  const auto owner = item.identifier();
  for (const auto each : item.advancements("ScaleValue")) {
    const auto configuration = each["configuration"];
    auto id = text_in(configuration["identifier"]);
    if (id.empty()) {
      for (const auto& word : search_words(text_in(each["title"])))
        importers::append(id, "-", word);
    }
    const auto name = fmt::format("scale.{}.{}", owner, id);
    const auto entry = scale_entry(configuration["scale"], its_level);
    const auto faces = text_in(entry["faces"].or_else(entry["die"]));
    const auto count = text_in(entry["number"].or_else(entry["n"]));
    variables[name] = faces.empty() ? text_in(entry["value"]) : fmt::format("{}d{}", count, faces);
    if (!entry) variables[name] = "0";
    variables[name + ".value"] = variables[name];
    if (faces.empty()) continue;
    variables[name + ".die"] = variables[name + ".denom"] = "d" + faces;
    variables[name + ".faces"] = faces;
    variables[name + ".number"] = count;
  }
}

void Actor::apply_effects() {
  const std::string walk = "system.attributes.movement.walk";
  for (const auto* race : items_of("race")) {
    if (text(walk).empty()) apply({walk, Mode::replace, race->text("system.movement.walk")});
  }
  std::vector<Change> all;
  for (const auto& item : items) all.insert(all.end(), item.changes.begin(), item.changes.end());
  for (const auto& [name, changes] : own_effects) {
    all.insert(all.end(), changes.begin(), changes.end());
  }
  sort_by_priority(all);
  for (const auto& change : all) apply(change);
}

void Actor::prepare(int total_level) {
  level = total_level;
  proficiency = fifth_edition::proficiency_bonus(level);
  variables["details.level"] = std::to_string(level);
  for (const auto* calling : items_of("class")) {
    const int levels = figure_in(calling->node("system.levels")).value_or(1);
    variables["classes." + calling->identifier() + ".levels"] = std::to_string(levels);
    name_scale_values(*calling, levels);
    if (const auto* subclass = subclass_of(*calling)) name_scale_values(*subclass, levels);
  }
  for (const auto& item : items) {
    if (item.type == "race" || item.type == "feat") name_scale_values(item, level);
  }
  // An effect on a score may name the scores as they were without it.
  name_scores();
  const std::string bonus = "system.attributes.prof";
  apply({bonus, Mode::replace, std::to_string(proficiency)});
  apply_effects();
  proficiency = number_at(bonus);
  variables["prof"] = variables["attributes.prof"] = std::to_string(proficiency);
  name_scores();
  if (const auto ability = ability_named(text("system.attributes.spellcasting"))) {
    const auto its_modifier = std::to_string(modifier(*ability));
    variables["attributes.spell.mod"] = variables["attributes.spellmod"] = its_modifier;
  }
}

std::string ability_path(Ability ability, std::string_view field) {
  return fmt::format("system.abilities.{}.{}", lowered(name_of(ability)), field);
}

const std::map<std::string, std::string>& skill_ids() {
  static const std::map<std::string, std::string> ids{
      {"acr", "acrobatics"},      {"ani", "animal-handling"}, {"arc", "arcana"},
      {"ath", "athletics"},       {"dec", "deception"},       {"his", "history"},
      {"ins", "insight"},         {"itm", "intimidation"},    {"inv", "investigation"},
      {"med", "medicine"},        {"nat", "nature"},          {"prc", "perception"},
      {"prf", "performance"},     {"per", "persuasion"},      {"rel", "religion"},
      {"slt", "sleight-of-hand"}, {"ste", "stealth"},         {"sur", "survival"}};
  return ids;
}

std::string formula_of(Node part) {
  if (is_set(part["custom"]["enabled"])) return text_in(part["custom"]["formula"]);
  std::string formula;
  if (const auto sides = figure_in(part["denomination"]); sides > 0) {
    formula = fmt::format("{}d{}", figure_in(part["number"]).value_or(1), *sides);
  }
  importers::append(formula, "+", text_in(part["bonus"]));
  return formula;
}

std::vector<const Item*> class_items(const Actor& actor) {
  auto classes = actor.items_of("class");
  const auto first = actor.text("system.details.originalClass");
  std::ranges::stable_partition(classes, [&](const Item* each) { return each->id == first; });
  return classes;
}

}  // namespace rk::foreign::foundry
