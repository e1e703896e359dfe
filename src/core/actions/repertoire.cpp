#include "core/actions/repertoire.hpp"

#include <boost/algorithm/string/predicate.hpp>

#include "core/rulesets/characters.hpp"
#include "core/vocabulary/look_up.hpp"
#include "core/vocabulary/name_match.hpp"

namespace rk {
namespace {

Feature feature_for(const Rulebook& rules, const AttackFigures& attack) {
  const auto weapon = entry_or_plain(rules.fifth_edition.weapons, attack.weapon);
  const bool is_ranged = weapon.kind == WeaponKind::ranged;
  const bool is_thrown = !is_ranged && weapon.range_feet;
  const auto kind = is_ranged   ? AttackKind::ranged
                    : is_thrown ? AttackKind::melee_or_ranged
                                : AttackKind::melee;
  Feature feature{
      .kind = FeatureKind::action,
      .name = attack.name,
      .attack = Attack{kind, attack.attack_bonus, {}, weapon.range_feet, weapon.long_range_feet}};
  if (weapon.damage) feature.damage = {{.dice = attack.damage, .type = attack.damage_type}};
  if (!weapon.versatile_damage || !weapon.damage || !attack.damage.starts_with(*weapon.damage))
    return feature;
  const Harm two_handed{
      DiceText(*weapon.versatile_damage + attack.damage.substr(weapon.damage->size())),
      attack.damage_type};
  Automation rules_of_it{
      .options = {
          {.name = "One hand"},
          {.name = "Two hands", .riders = {{.damage = {two_handed}, .replaces_damage = true}}}}};
  if (is_thrown) rules_of_it.options.push_back({.name = "Thrown", .is_ranged = true});
  feature.automation = std::move(rules_of_it);
  return feature;
}

// One that can be used either way is a melee attack unless it is said to be thrown.
Feature with_its_reach(Feature feature) {
  if (!feature.attack || feature.attack->kind != AttackKind::melee_or_ranged ||
      !feature.rules().options.empty())
    return feature;
  auto rules = feature.rules();
  rules.options = {{.name = "Melee"}, {.name = "Ranged", .is_ranged = true}};
  feature.automation = std::move(rules);
  return feature;
}

std::vector<AttackFigures> attacks_of(const Rulebook& rules, const Game& game,
                                      const Combatant& combatant) {
  const auto* record = game.characters.find(combatant.id);
  if (!record || combatant.own_shape) return {};
  return sheet_of(rules, *record->character).attacks;
}

void add_situation(std::vector<Name>& names, const std::optional<Requirement>& when) {
  if (when && when->situation && !is_among(names, *when->situation))
    names.push_back(*when->situation);
}

void add_situations(std::vector<Name>& names, const Automation& rules) {
  for (const auto& modifier : rules.modifiers) add_situation(names, modifier.when);
  for (const auto& rider : rules.riders) add_situation(names, rider.when);
  for (const auto& option : rules.options) {
    for (const auto& rider : option.riders) add_situation(names, rider.when);
  }
}

}  // namespace

std::vector<Feature> repertoire_of(const Rulebook& rules, const Game& game,
                                   const Combatant& combatant) {
  std::vector<Feature> all;
  if (const auto* creature = game.creature_of(combatant)) {
    for (const auto& feature : creature->features) all.push_back(with_its_reach(feature));
  }
  for (const auto& attack : attacks_of(rules, game, combatant))
    all.push_back(with_its_reach(feature_for(rules, attack)));
  if (!game.rules().has_condition_rules || combatant.lair_of) return all;
  for (const auto& action : rules.combat.actions) {
    if (std::ranges::count(all, action.name, &Feature::name) == 0) all.push_back(action);
  }
  return all;
}

std::optional<Feature> find_action(const Rulebook& rules, const Game& game,
                                   const Combatant& combatant, const std::string& name) {
  if (const auto* creature = game.creature_of(combatant)) {
    const auto exact = std::ranges::find(creature->features, name, &Feature::name);
    if (exact != creature->features.end()) return with_its_reach(*exact);
  }
  const Spelling wanted(name);
  for (auto& feature : repertoire_of(rules, game, combatant)) {
    if (Spelling(feature.name) == wanted) return std::move(feature);
  }
  return std::nullopt;
}

const Option* find_option(const Feature& feature, const std::optional<Name>& name) {
  for (const auto& option : feature.rules().options) {
    if (!name || boost::iequals(*name, option.name)) return &option;
  }
  return nullptr;
}

std::vector<Few<Name>> routine_of(const Feature& feature, const Option* option) {
  std::vector<Few<Name>> places;
  for (const auto& swing :
       option && !option->routine.empty() ? option->routine : feature.rules().routine) {
    places.insert(places.end(), static_cast<std::size_t>(swing.count.value_or(1)), swing.choices);
  }
  return places;
}

bool takes_targets(const Feature& feature) {
  const auto& rules = feature.rules();
  const bool does_something = feature.attack || feature.save || !feature.damage.empty() ||
                              !rules.riders.empty() || !rules.options.empty() ||
                              !rules.routine.empty();
  return does_something && rules.on_self != true;
}

int most_targets_of(const Feature& feature) {
  if (const auto& stated = feature.rules().targets) return *stated;
  // A save that nobody has labelled may reach any number.
  const bool is_open =
      feature.area || (feature.save && !feature.automation) || !feature.rules().reflexes.empty();
  return is_open && !feature.attack ? limits::combatants : 1;
}

std::vector<Name> situations_for(const Rulebook& rules, const Creature* creature,
                                 const Feature& feature) {
  std::vector<Name> names;
  std::vector<const Feature*> used{&feature};
  const auto places = routine_of(feature, find_option(feature, {}));
  if (creature) {
    for (const auto& each : creature->features) {
      if (std::ranges::any_of(places,
                              [&](const auto& choices) { return is_among(choices, each.name); }))
        used.push_back(&each);
    }
  }
  bool attacks = false;
  bool shoots = false;
  for (const auto* each : used) {
    add_situations(names, each->rules());
    attacks = attacks || each->attack;
    shoots = shoots || (each->attack && each->attack->kind != AttackKind::melee);
  }
  if (creature && attacks) {
    for (const auto& each : creature->features) {
      if (each.kind == FeatureKind::trait) add_situations(names, each.rules());
    }
  }
  const bool is_dodged = feature.save && feature.save->ability == Ability::DEX;
  if (!attacks && !is_dodged) return names;
  for (const auto& situation : rules.combat.situations) {
    if (shoots || situation.only_at_range != true) names.push_back(situation.name);
  }
  return names;
}

std::vector<Name> situations_for(const Rulebook& rules, const Creature* creature,
                                 const Spell& spell) {
  Feature whole;
  Automation all;
  for (const auto& form : spell.forms) {
    for (const auto& step : form.steps) {
      if (step.attack) whole.attack = Attack{*step.attack};
      if (step.save && step.save->ability == Ability::DEX) whole.save = SavingThrow{Ability::DEX};
      if (step.requirement) all.riders.push_back({.when = step.requirement});
      for (const auto& rider : step.riders) all.riders.push_back({.when = rider.when});
    }
  }
  whole.automation = std::move(all);
  return situations_for(rules, creature, whole);
}

bool only_casts(const Feature& feature) {
  return feature.rules().casts && !feature.attack && feature.rules().routine.empty() &&
         feature.rules().riders.empty();
}

}  // namespace rk
