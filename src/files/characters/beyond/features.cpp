#include "files/characters/beyond/source.hpp"

// What each component does, in our words.
namespace rk::foreign::beyond {
namespace {

std::optional<Ability> ability_before(std::string_view subtype, std::string_view ending) {
  if (!subtype.ends_with(ending)) return std::nullopt;
  return ability_named(subtype.substr(0, subtype.size() - ending.size()));
}

// The figure that a bonus of this subtype adds to.
std::optional<FigureChange> bonus_target(const Rulebook& rules, const std::string& subtype) {
  static const std::map<std::string, FigureChange> plain{
      {"armor-class", {Figure::ac}},
      {"armored-armor-class", {.figure = Figure::ac, .wearing = Wearing::armor}},
      {"unarmored-armor-class", {.figure = Figure::ac, .wearing = Wearing::no_armor}},
      {"saving-throws", {Figure::save}},
      {"ability-checks", {Figure::check}},
      {"initiative", {Figure::initiative}},
      {"speed", {Figure::speed}},
      {"speed-walking", {Figure::speed}},
      {"unarmored-movement", {.figure = Figure::speed, .wearing = Wearing::no_armor_or_shield}},
      {"passive-perception", {Figure::passive, "perception"}},
      {"passive-insight", {Figure::passive, "insight"}},
      {"passive-investigation", {Figure::passive, "investigation"}},
      {"spell-save-dc", {Figure::spell_save_dc}},
      {"spell-attacks", {Figure::spell_attack}},
      {"weapon-attacks", {Figure::attack}},
      {"melee-weapon-attacks", {Figure::attack, "melee"}},
      {"ranged-weapon-attacks", {Figure::attack, "ranged"}}};
  if (const auto found = plain.find(subtype); found != plain.end()) return found->second;
  if (find_entry(rules.fifth_edition.skills, subtype)) return FigureChange{Figure::skill, subtype};
  for (const auto& [ending, figure] : {std::pair{"-saving-throws", Figure::save},
                                       {"-ability-checks", Figure::check},
                                       {"-score", Figure::score}}) {
    if (const auto ability = ability_before(subtype, ending)) {
      return FigureChange{figure, ability_key(*ability)};
    }
  }
  return std::nullopt;
}

std::optional<FigureChange> change_by_bonus(const Rulebook& rules, const Source& source,
                                            const Grant& grant) {
  const int amount = source.amount_of(grant);
  if (grant.subtype == "hit-points-per-level" && amount > 0 && amount <= limits::creature_uses &&
      grant.component->class_level == 0) {
    return FigureChange{.figure = Figure::max_hp, .amount = Scaled{.per_level = amount}};
  }
  auto change = bonus_target(rules, grant.subtype);
  if (!change || amount == 0) return std::nullopt;
  change->by = amount;
  if (change->figure != Figure::score) return change;
  // Other increases are part of the score.
  return grant.is_of_item() ? change : std::nullopt;
}

std::optional<FigureChange> change_by_setting(const Source& source, const Grant& grant) {
  const int amount = source.amount_of(grant);
  if (const auto ability = ability_before(grant.subtype, "-score")) {
    return FigureChange{.figure = Figure::score, .of = ability_key(*ability), .at_least = amount};
  }
  if (grant.subtype == "extra-attacks") {
    return FigureChange{.figure = Figure::attacks, .at_least = std::clamp(1 + amount, 1, 8)};
  }
  if (grant.subtype != "unarmored-armor-class" || amount == 0) return std::nullopt;
  return FigureChange{
      .figure = Figure::unarmored_ac, .set = bounded(10 + amount), .wearing = Wearing::no_armor};
}

std::optional<Modifier> edge_from(const Rulebook& rules, const Grant& grant) {
  const auto target = bonus_target(rules, grant.subtype);
  if (!target) return std::nullopt;
  Modifier edge{.kind = *enum_named<ModifierKind>(grant.type)};
  if (target->figure == Figure::skill) {
    edge.tests = {D20Test::check};
    edge.names = {*target->of};
    return edge;
  }
  const auto test = enum_named<D20Test>(name_of(target->figure));
  if (!test || test == D20Test::attack) return std::nullopt;
  edge.tests = {*test};
  if (target->of) edge.abilities = {*ability_named(*target->of)};
  return edge;
}

// Either the totals count it, or nothing at our table turns on it.
bool needs_no_trait(const Grant& grant) {
  return is_one_of(grant.type,
                   {"proficiency", "expertise", "twice-proficiency", "half-proficiency",
                    "half-proficiency-round-up", "language", "size", "sense", "set-base", "set",
                    "carrying-capacity", "weapon-mastery", "ignore"}) ||
         grant.subtype.ends_with("-score") || grant.subtype.ends_with("spell-save-dc") ||
         grant.subtype.ends_with("spell-attacks") ||
         is_one_of(grant.subtype, {"magic", "hit-points-per-level", "ability-score-maximum"}) ||
         (grant.type == "damage" && grant.is_of_item() && enum_named<DamageType>(grant.subtype));
}

bool is_of_known_type(const Grant& grant) {
  return needs_no_trait(grant) ||
         is_one_of(grant.type,
                   {"bonus", "damage", "advantage", "disadvantage", "resistance", "immunity",
                    "vulnerability", "eldritch-blast", "protection", "monk-weapon", "kensei",
                    "natural-weapon", "enable-feature", "weapon-property", "ignore-weapon-property",
                    "replace-damage-type", "replace-weapon-ability", "stealth-disadvantage",
                    "speed-reduction"});
}

// Says whether it was understood.
bool read_grant(const Rulebook& rules, const Source& source, const Grant& grant,
                ForeignCharacter& character) {
  if (!grant.always_holds) return needs_no_trait(grant);
  if (is_one_of(grant.type, {"resistance", "immunity", "vulnerability"})) {
    return character.defend(*enum_named<ModifierKind>(grant.type), grant.subtype);
  }
  if (!grant.component) return true;
  auto& feature = grant.component->feature;
  if (is_one_of(grant.type, {"advantage", "disadvantage"})) {
    const auto edge = edge_from(rules, grant);
    if (edge) feature.add(*edge);
    return edge.has_value();
  }
  std::optional<FigureChange> change;
  if (grant.type == "bonus") change = change_by_bonus(rules, source, grant);
  if (grant.type == "set") change = change_by_setting(source, grant);
  if (change) feature.add(*change);
  return change || needs_no_trait(grant);
}

// The ids run through resistance, immunity and vulnerability in blocks of 16. Force came later.
void read_custom_defenses(Node data, ForeignCharacter& character) {
  static const std::vector types{"bludgeoning", "piercing", "slashing", "lightning",
                                 "thunder",     "poison",   "cold",     "radiant",
                                 "fire",        "necrotic", "acid",     "psychic"};
  constexpr std::array kinds{ModifierKind::resistance, ModifierKind::immunity,
                             ModifierKind::vulnerability};
  constexpr int block = 16;
  constexpr int first_force = 47;
  for (const auto each : data["customDefenseAdjustments"].items()) {
    const int id = figure_in(each["adjustmentId"].or_else(each["id"])).value_or(0);
    const bool is_force = id >= first_force;
    const auto* type = row_for_level(types, id % block);
    const auto kind = static_cast<std::size_t>(is_force ? id - first_force : id / block);
    if (figure_in(each["type"]) == 2 && kind < kinds.size() && (is_force || type)) {
      character.defend(kinds.at(kind), is_force ? "force" : *type);
    } else {
      character.notes.add(heading::unread, "a defense that was added by hand");
    }
  }
}

// Only its text says whether a save halves the damage, so one with no text isn't read.
void read_power(Node action, ForeignFeature& feature) {
  static const std::map<int, FeatureKind> kinds{
      {1, FeatureKind::action}, {3, FeatureKind::bonus_action}, {4, FeatureKind::reaction}};
  const auto kind = kinds.find(figure_in(action["activation"]["activationType"]).value_or(0));
  const auto save = ability_in(action["saveStatId"]);
  const auto type = damage_type_in(action["damageTypeId"]);
  const auto dice = dice_in(action["dice"]).value_or(Worked{}).whole();
  const auto dc = figure_in(action["fixedSaveDc"]);
  const auto ability = ability_in(action["abilityModifierStatId"]);
  std::string text;
  for (const auto* key : {"saveSuccessDescription", "snippet", "description"}) {
    text += lowered(action[key].text());
  }
  if (kind == kinds.end() || !save || !type || !dice || (!dc && !ability) || text.empty()) return;
  SpellStep step{.save = SpellSave{*save, text.find("half") != std::string::npos},
                 .damage = {Scaled{.dice = dice, .type = type}}};
  if (dc) step.save->dc = std::clamp(*dc, 1, limits::difficulty_class);
  const auto aim = action["range"]["aoeType"] ? SpellAim::area : SpellAim::targets;
  feature.trait.ability = ability;
  feature.trait.powers = {plain_power(feature.trait.name, kind->second, aim, step)};
}

void read_limited_actions(Source& source, std::string_view group, ForeignCharacter& character) {
  for (const auto action : source.data["actions"][group].items()) {
    const auto name = name_in(action["name"]);
    if (!name || !source.is_in_force(group, action)) continue;
    ForeignFeature feature{.trait = {.name = *name},
                           .uses = uses_in(source, action["limitedUse"], *name, character.notes)};
    if (!feature.uses) continue;
    read_power(action, feature);
    character.features.push_back(std::move(feature));
  }
}

void read_charges(const Source& source, ForeignCharacter& character) {
  for (const auto item : source.data["inventory"].items()) {
    const auto name = source.item_name(item);
    if (!name || !is_in_use(item)) continue;
    if (const auto uses = uses_in(source, item["limitedUse"], *name, character.notes)) {
      character.features.push_back({.trait = {.name = *name}, .giver = Giver::item, .uses = uses});
    }
  }
}

}  // namespace

std::optional<ForeignUses> uses_in(const Source& source, Node limited_use, const Name& name,
                                   Notes& notes) {
  const auto reset = lowered(text_in(limited_use["resetType"]));
  const int fixed = figure_in(limited_use["maxUses"]).value_or(0);
  const auto ability = ability_in(limited_use["statModifierUsesId"]);
  const bool by_proficiency = is_set(limited_use["useProficiencyBonus"]);
  if (reset == "consumable" || fixed < 0 || (fixed == 0 && !ability && !by_proficiency)) {
    return std::nullopt;
  }
  const auto combined = [&](int first, int second, const char* operation) {
    return bounded(figure_in(limited_use[operation]) == 2 ? first * second : first + second);
  };
  int max = fixed;
  if (ability) max = combined(max, source.modifier(*ability), "operator");
  if (by_proficiency) max = combined(max, source.proficiency, "proficiencyBonusOperator");
  const bool is_short = is_one_of(reset, {"1", "short rest"});
  if (!is_short && !is_one_of(reset, {"2", "3", "long rest", "dawn"})) {
    notes.add(heading::odd_refill, name);
  }
  return ForeignUses{.max = std::clamp(max, 1, limits::counter_uses),
                     .depletion = {.spent = figure_in(limited_use["numberUsed"])},
                     .refill = is_short ? Refill::short_rest : Refill::long_rest,
                     .is_proficiency_bonus = by_proficiency && max == source.proficiency};
}

void read_features(const Rulebook& rules, Source& source, ForeignCharacter& character) {
  for (const auto& grant : source.grants()) {
    if (read_grant(rules, source, grant, character)) continue;
    if (grant.component && is_of_known_type(grant)) {
      grant.component->feature.is_partly_read = true;
    } else if (const auto label = as_name(grant.type + " " + grant.subtype)) {
      character.notes.add(heading::unread, *label);
    }
  }
  for (const auto& each : source.components) {
    const auto& feature = each.feature;
    const bool does_something = !feature.trait.figures.empty() ||
                                !feature.trait.modifiers.empty() || feature.is_partly_read;
    if (each.is_active && (each.is_shown || does_something)) character.features.push_back(feature);
  }
  for (const auto* group : {"race", "class", "background", "feat"}) {
    read_limited_actions(source, group, character);
  }
  read_charges(source, character);
  read_custom_defenses(source.data, character);
}

}  // namespace rk::foreign::beyond
