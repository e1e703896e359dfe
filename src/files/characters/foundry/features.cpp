#include "files/characters/foundry/powers.hpp"
#include "files/text/pattern.hpp"

// What each feature, item and effect does, in our words.
namespace rk::foreign::foundry {
namespace {

std::map<std::string, FigureChange> figures_by_key() {
  std::map<std::string, FigureChange> figures{
      {"system.attributes.ac.bonus", {Figure::ac}},
      {"system.attributes.init.bonus", {Figure::initiative}},
      {"system.attributes.movement.walk", {Figure::speed}},
      {"system.attributes.movement.bonus", {Figure::speed}},
      {"system.attributes.hp.bonuses.overall", {Figure::max_hp}},
      {"system.bonuses.abilities.save", {Figure::save}},
      {"system.bonuses.abilities.check", {Figure::check}},
      {"system.bonuses.abilities.skill", {Figure::skill}},
      {"system.bonuses.spell.dc", {Figure::spell_save_dc}},
      {"system.bonuses.rsak.attack", {Figure::spell_attack}},
      {"system.bonuses.mwak.attack", {Figure::attack, "melee"}},
      {"system.bonuses.rwak.attack", {Figure::attack, "ranged"}},
      {"system.bonuses.mwak.damage", {Figure::damage, "melee"}},
      {"system.bonuses.rwak.damage", {Figure::damage, "ranged"}}};
  for (const auto ability : all_abilities) {
    figures[ability_path(ability, "value")] = {Figure::score, ability_key(ability)};
    figures[ability_path(ability, "bonuses.save")] = {Figure::save, ability_key(ability)};
    figures[ability_path(ability, "bonuses.check")] = {Figure::check, ability_key(ability)};
  }
  for (const auto& [key, id] : skill_ids()) {
    figures["system.skills." + key + ".bonuses.check"] = {Figure::skill, id};
  }
  return figures;
}

// Either the totals count it, or nothing at our table turns on it.
bool needs_no_figure(const std::string& key) {
  static const importers::Pattern counted(
      R"(^(ATL\.|token\.|system\.(traits\.(d[riv]|ci|size|languages|\w+Prof)|tools\.)"
      R"(|attributes\.(senses|movement|encumbrance|ac\.|hp\.(max|bonuses)|prof)|bonuses\.msak\.attack)"
      R"(|skills\.\w+\.(value|ability|bonuses)|abilities\.\w+\.(proficient|max)))"
      R"(|flags\.dnd5e\.(initiativeAlert|jackOf|remarkable|observant|diamond|powerfulBuild)))");
  return counted.is_in(key);
}

void read_change(const Actor& actor, const Change& change, ForeignFeature& feature) {
  static const auto figures = figures_by_key();
  const auto worked = work_out(change.value, actor.variables);
  const int amount = worked && worked->dice.empty() ? worked->constant : 0;
  const auto found = figures.find(change.key);
  if (change.key == "system.attributes.hp.bonuses.level" && amount > 0 &&
      amount <= limits::creature_uses) {
    feature.add(FigureChange{.figure = Figure::max_hp, .amount = Scaled{.per_level = amount}});
  } else if (change.key == "flags.dnd5e.initiativeAdv") {
    feature.add(Modifier{.kind = ModifierKind::advantage, .tests = {D20Test::initiative}});
  } else if (found == figures.end() || amount == 0) {
    feature.is_partly_read |= !needs_no_figure(change.key);
  } else if (change.mode == Mode::add || change.mode == Mode::upgrade) {
    auto figure = found->second;
    const bool is_floor =
        change.mode == Mode::upgrade && change.key.find("bonus") == std::string::npos;
    (is_floor ? figure.at_least : figure.by) = amount;
    feature.add(figure);
  }
}

std::optional<Name> pick_group_of(const Item& item) {
  static const std::map<std::string, Name> groups{{"origin", "origin-feat"},
                                                  {"epicBoon", "epic-boon"},
                                                  {"fightingStyle", "fighting-style"},
                                                  {"eldritchInvocation", "invocation"},
                                                  {"pact", "pact-boon"},
                                                  {"metamagic", "metamagic"}};
  const auto found = groups.find(item.text("system.type.subtype"));
  if (found != groups.end()) return found->second;
  return item.kind() == "feat" ? std::optional<Name>("feat") : std::nullopt;
}

// "advancementOrigin" is "<item id>.<advancement id>".
void read_giver(const Actor& actor, const Item& item,
                const std::map<const Item*, const Item*>& classes, ForeignFeature& feature) {
  feature.pick_group = pick_group_of(item);
  if (feature.pick_group) return;
  if (item.kind() == "race") feature.giver = Giver::species;
  const auto origin = item.text("flags.dnd5e.advancementOrigin");
  const auto owner = classes.find(actor.find_item(origin.substr(0, origin.find('.'))));
  if (owner == classes.end()) return;
  feature.giver = owner->first == owner->second ? Giver::base_class : Giver::subclass;
  feature.class_name = owner->second->name;
}

// Nothing for a lamp or a rope.
std::optional<ForeignFeature> feature_of_gear(const Actor& actor, const Item& item) {
  const bool is_magic = item.words("system.properties").contains("mgc") ||
                        item.is_on("system.armor.magicalBonus") ||
                        !is_one_of(item.text("system.rarity"), {"", "common"});
  if (!item.is_in_use() || (!is_magic && item.changes.empty())) return std::nullopt;
  if (item.type == "weapon" && item.changes.empty() && !item.is_on("system.uses.max")) {
    return std::nullopt;
  }
  ForeignFeature feature{.trait = {.name = item.name}, .giver = Giver::item};
  if (const int bonus = actor.number_at(item, "system.armor.magicalBonus")) {
    feature.add(FigureChange{.figure = Figure::ac, .by = bonus});
  }
  return feature;
}

void read_resources(const Actor& actor, ForeignCharacter& character) {
  for (const auto& [key, resource] : actor.node("system.resources").entries()) {
    const auto name = name_in(resource["label"]);
    const auto max = figure_in(resource["max"]);
    if (!name || max.value_or(0) < 1) continue;
    const bool is_short = is_set(resource["sr"]);
    if (!is_short && !is_set(resource["lr"])) character.notes.add(heading::odd_refill, *name);
    const ForeignUses uses{.max = std::min(*max, limits::counter_uses),
                           .depletion = {.left = figure_in(resource["value"]).value_or(0)},
                           .refill = is_short ? Refill::short_rest : Refill::long_rest};
    character.features.push_back({.trait = {.name = *name}, .uses = uses});
  }
}

}  // namespace

std::optional<ForeignUses> uses_in(const Actor& actor, Node uses, const Name& name, Notes& notes) {
  const auto formula = text_in(uses["max"]);
  const int max = std::min(actor.number(formula, name), limits::counter_uses);
  if (max < 1) return std::nullopt;
  ForeignUses found{.max = max, .is_proficiency_bonus = formula == "@prof"};
  found.depletion = {.spent = figure_in(uses["spent"])};
  if (!uses["spent"]) found.depletion.left = figure_in(uses["value"]);
  std::set<std::string> periods{text_in(uses["per"])};
  for (const auto each : uses["recovery"].items()) {
    const auto period = text_in(each["period"]);
    if (period == "sr" && text_in(each["type"]) == "formula" && figure_in(each["formula"]) == 1) {
      found.short_rest_gives_one = true;
    } else {
      periods.insert(period);
    }
  }
  const auto is_daily = [](const auto& each) {
    return is_one_of(each, {"lr", "day", "dawn", "dusk"});
  };
  // "Once a turn" is no resource.
  if (periods.contains("turn") || periods.contains("turnStart")) return std::nullopt;
  if (periods.contains("sr")) {
    found.refill = Refill::short_rest;
  } else if (std::ranges::none_of(periods, is_daily)) {
    notes.add(heading::odd_refill, name);
  }
  return found;
}

void read_features(const Actor& actor, ForeignCharacter& character) {
  std::map<const Item*, const Item*> classes;
  for (const auto* each : actor.items_of("class")) {
    classes[each] = each;
    if (const auto* subclass = actor.subclass_of(*each)) classes[subclass] = each;
  }
  for (const auto& item : actor.items) {
    std::optional<ForeignFeature> feature;
    if (item.type == "feat") {
      feature = {.trait = {.name = item.name}};
      read_giver(actor, item, classes, *feature);
    } else if (is_one_of(item.type, {"weapon", "equipment", "consumable", "tool"})) {
      feature = feature_of_gear(actor, item);
    }
    if (!feature) continue;
    for (const auto& change : item.changes) read_change(actor, change, *feature);
    feature->uses = uses_in(actor, item.node("system.uses"), item.name, character.notes);
    if (item.type == "feat") read_power(actor, item, *feature);
    character.features.push_back(std::move(*feature));
  }
  for (const auto& [name, changes] : actor.own_effects) {
    ForeignFeature feature{.trait = {.name = name}};
    for (const auto& change : changes) read_change(actor, change, feature);
    character.features.push_back(std::move(feature));
  }
  read_resources(actor, character);
}

}  // namespace rk::foreign::foundry
